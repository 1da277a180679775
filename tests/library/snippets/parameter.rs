use tiltbench::search::{Parameter, Registry};

fn registry() -> Result<Registry, RegistryError> {
    let room = Parameter::whole("room", "the states that the set starts with room for", 64, 0..=4096);
    let mut registry = tiltbench::strategies::registry();
    registry.register_with(&[room], |values| Mine { room: values.whole("room") })?;
    Ok(registry)
}

fn main() -> Result<ExitCode, RegistryError> {
    Ok(tiltbench::cli::run(&registry()?))
}

#[test]
fn conforms() {
    tiltbench::verify::conformance(&registry().unwrap().resolve("mine:room=8").unwrap()).unwrap();
}
