//! Keeps the docs true: the transcripts of the lesson, and every link.

use super::{Scratch, in_repository};

/// Each `$ tiltbench …` in a `console` block is run. The lines below it must be among its
/// output, in order, where `…` stands for anything.
#[test]
fn the_lesson_shows_what_its_commands_print() {
    let lesson = std::fs::read_to_string(in_repository("docs/teaching.md")).unwrap();
    let scratch = Scratch::new();
    let blocks =
        lesson.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
    let transcripts: Vec<_> =
        blocks.flat_map(|block| block.split("$ tiltbench ").skip(1)).collect();
    assert_eq!(transcripts.len(), lesson.matches("$ tiltbench ").count());
    assert!(transcripts.len() >= 9);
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

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let docs = in_repository("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain(["README.md", "CHANGELOG.md", "data/README.md"].map(in_repository));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    let mut links = 0;
    for page in pages.filter(|page| page.is_file()) {
        let text = std::fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in targets.filter(|link| !link.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = std::fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(
                target.exists() && (heading.is_empty() || has_heading()),
                "{}: {link}",
                page.display()
            );
            links += 1;
        }
    }
    assert!(links > 100);
}
