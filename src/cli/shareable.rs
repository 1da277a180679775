//! The command that made a run, in a form that a report may show to anyone.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::measure::{BUILTIN_SUITES, command_line};

/// The program by its name alone, and its arguments with a placeholder for each outside command and
/// each path. `corpora` are the arguments that name files of boards.
pub fn command(words: &[OsString], corpora: &[PathBuf]) -> String {
    let words: Vec<String> = words.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    let program = words.first().and_then(|word| Path::new(word).file_stem()).unwrap_or_default();
    let is_own_corpus =
        |word: &str| word != "-" && corpora.iter().any(|path| path.to_string_lossy() == word);
    let arguments = words.windows(2).map(|pair| match pair[1].split_once('=') {
        _ if is_own_corpus(&pair[1]) => "CORPUS".to_owned(),
        Some((flag, value)) if flag.starts_with("--") => format!("{flag}={}", shown(flag, value)),
        _ => shown(&pair[0], &pair[1]),
    });
    command_line([program.to_owned()].into_iter().chain(arguments.map(OsString::from)))
}

fn shown(flag: &str, value: &str) -> String {
    let name = value.split('=').next().unwrap_or_default();
    match flag {
        "--contestant" | "--program" => format!("{name}=COMMAND"),
        "--script" => format!("{name}=FILE.py"),
        "--python" | "--checker" => "COMMAND".to_owned(),
        "--source" => "DIR".to_owned(),
        "--suite" if BUILTIN_SUITES.iter().all(|(builtin, _)| *builtin != value) => {
            "FILE.toml".to_owned()
        }
        _ => value.to_owned(),
    }
}

#[test]
fn commands_and_paths_become_placeholders() {
    let line = "/home/me/tiltbench bench deep ../a.txt --contestant a=KEY=1 --script=b=/x.py --python /py \
        --suite quick --suite=/s.toml --sweep width=1,2 --out /home/me/run";
    let words: Vec<OsString> = line.split(' ').map(OsString::from).collect();
    assert_eq!(
        command(&words, &["../a.txt".into()]),
        "tiltbench bench deep CORPUS --contestant a=COMMAND --script=b=FILE.py --python COMMAND \
         --suite quick --suite=FILE.toml --sweep width=1,2"
    );
}
