//! What the report's page and the playground share. Each is one file that makes no request.

use std::io::{self, BufWriter, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::sort::ordered;

/// A JavaScript module: its path below `src`, by which others import it, and its source.
pub type Module = (&'static str, &'static str);

macro_rules! modules {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)))),*]
    };
}
pub(crate) use modules;

const SHARED: &[Module] = modules![
    "web/board.js",
    "web/call.js",
    "web/dom.js",
    "web/packed.js",
    "web/pictures.js",
    "web/words.js"
];

/// The elements that run `entry`. An import map gives each module a `data:` address, so they import
/// one another as files would, and nothing has to bundle them.
pub fn scripts(modules: &[Module], entry: &str) -> String {
    let import = |&(path, source): &Module| {
        let named = BASE64_STANDARD.encode(format!("{source}\n//# sourceURL={path}"));
        (path.to_owned(), Value::from(format!("data:text/javascript;charset=utf-8;base64,{named}")))
    };
    let imports: Map<String, Value> = ordered(SHARED.iter().chain(modules).map(import));
    format!(
        "<script type=\"importmap\">{}</script>\n<script type=\"module\">import \"{entry}\";</script>",
        json!({ "imports": imports })
    )
}

/// A page as compressed text, for `packed.js` to read. Most of it is its engine, which is compressed
/// already, so more effort would gain little.
pub fn packed_page(html: &str) -> String {
    pack(Compression::fast(), |out| out.write_all(html.as_bytes()))
}

/// The same for a value as JSON, which is never held whole.
pub fn packed_json(value: &impl Serialize) -> String {
    pack(Compression::default(), |out| Ok(serde_json::to_writer(out, value)?))
}

fn pack(effort: Compression, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut out = BufWriter::new(GzEncoder::new(Vec::new(), effort));
    let compressed = write(&mut out).and_then(|()| out.into_inner()?.finish());
    as_text(&compressed.expect("writing to memory succeeds"))
}

/// The same for bytes that are gzipped already.
pub fn as_text(gzipped: &[u8]) -> String {
    BASE64_STANDARD.encode(gzipped)
}

/// JSON for a script element. Only `<` can end one, and JSON has that only in strings.
pub fn script_json(value: &impl Serialize) -> String {
    serde_json::to_string(value)
        .expect("the value has only strings as keys")
        .replace('<', "\\u003c")
}
