//! Runs the transcripts in the lesson, so that its commands and work counts stay true.

use super::{Scratch, in_repository};

/// Each `$ tiltbench …` in a `console` block is run. The lines below it must be among its
/// output, in order, where `…` stands for anything.
#[test]
fn the_lesson_shows_what_its_commands_print() {
    let lesson = std::fs::read_to_string(in_repository("docs/lesson.md")).unwrap();
    let scratch = Scratch::new();
    let blocks =
        lesson.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
    let transcripts: Vec<_> =
        blocks.flat_map(|block| block.split("$ tiltbench ").skip(1)).collect();
    assert_eq!(transcripts.len(), lesson.matches("$ tiltbench ").count());
    assert!(transcripts.len() >= 10);
    for transcript in transcripts {
        let (command, shown) = transcript.split_once('\n').unwrap();

        // A benchmark is only tried here, on a few boards: its times are for the reader's machine.
        let brief =
            if command.starts_with("bench") { " --boards 2 --rounds 3 --no-report" } else { "" };
        let out = scratch.run(&format!("{command}{brief}"), 0).out;
        let mut rest = out.as_str();
        for part in shown.split(['\n', '…']).map(str::trim) {
            rest = rest
                .split_once(part)
                .unwrap_or_else(|| panic!("`{command}` does not print {part:?}:\n{out}"))
                .1;
        }
    }
}
