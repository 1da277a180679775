use std::process::ExitCode;

use tiltbench::puzzle::tiles::{Position, Tiles};
use tiltbench::puzzle::{Cost, Puzzle, Size};
use tiltbench::search::{Registry, RegistryError};

/// The rows between each tile and its place. `None` would mean that no goal can be reached.
fn vertical(tiles: &Tiles, position: &Position) -> Option<Cost> {
    let Size { rows, cols } = tiles.size();
    let away = |cell: usize| match position.tile(cell) {
        0 => 0,
        tile => (cell / cols).abs_diff(tiles.home(tile) / cols) as u64,
    };
    Some(Cost((0..rows * cols).map(away).sum()))
}

fn registry() -> Result<Registry<Tiles>, RegistryError> {
    let mut registry = tiltbench::strategies::tiles::registry();
    registry.register_heuristic("vertical", "The rows between each tile and its place", vertical)?;
    Ok(registry)
}

fn main() -> Result<ExitCode, RegistryError> {
    Ok(tiltbench::cli::run(&registry()?))
}

#[test]
fn is_admissible_and_consistent() {
    let astar = registry().unwrap().resolve("astar:heuristic=vertical").unwrap();
    tiltbench::verify::conformance(&astar).unwrap();
}
