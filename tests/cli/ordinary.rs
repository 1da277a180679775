//! Ordinary use is not refused or skipped, and does not run away.

use super::{BOARD, Scratch, has};

#[test]
#[cfg(unix)]
fn a_folder_follows_links_and_passes_over_a_video() {
    use std::os::unix::fs::symlink;
    let scratch = Scratch::new();
    scratch.write("corp/a.txt", BOARD);
    scratch.write("elsewhere/b.txt", BOARD);
    symlink("../elsewhere", scratch.path("corp/linked")).unwrap();
    symlink("../corp", scratch.path("elsewhere/back")).unwrap();
    assert_eq!(scratch.run("solve corp", 0).out, "2\n2\n");

    let grow = |name: &str| {
        std::fs::File::options()
            .create(true)
            .append(true)
            .open(scratch.path(name))
            .unwrap()
            .set_len(300 << 20)
            .unwrap();
    };
    grow("corp/talk.mp4");
    assert_eq!(scratch.run("solve corp", 0).out, "2\n2\n");
    scratch.write("corp/huge.txt", BOARD.repeat(3000));
    grow("corp/huge.txt");
    scratch.refuses("solve corp", "huge.txt: it is over the limit");
    symlink("nowhere", scratch.path("corp/dangling")).unwrap();
    scratch.refuses("solve corp", "dangling");
}

#[test]
fn an_absurd_number_of_rounds_is_refused() {
    Scratch::new()
        .refuses("bench board.txt --rounds 4000000000 --seconds 0.001", "at most 1000000");
}

#[test]
fn a_run_reads_the_same_after_r_has_saved_it() {
    let scratch = Scratch::new();
    scratch.write(
        "named.txt",
        (1..=30).map(|number| format!("name: {number:05}\n{BOARD}")).collect::<Vec<_>>().concat(),
    );
    scratch.run(
        "bench named.txt --strategies bfs-hash,dfs-copy --max-expanded 5 --rounds 3 --out run --no-report",
        1,
    );
    let before = scratch.run("report run --format markdown", 0).out;
    let resaved = scratch
        .read("run/results.csv")
        .replace(",0000", ",")
        .replace(",000", ",")
        .replace(",,", ",NA,")
        .replace(",\n", ",NA\n");
    has(&resaved, ",7,4,7,dfs-copy,gave-up,NA,");
    scratch.write("run/results.csv", resaved);
    assert_eq!(scratch.run("report run --format markdown", 0).out, before);
}

#[test]
fn a_shard_merges_after_a_spreadsheet_has_saved_it() {
    let scratch = Scratch::new();
    let shard = scratch.run("census 5x5 --shard 1/1", 0).out;
    scratch.write(
        "saved.csv",
        format!(
            "\u{feff}Census;;;;;;\r\n{};;;;;;\r\n",
            shard.replace(',', ";").replace('\n', "\r\n")
        ),
    );
    assert_eq!(scratch.run("census --merge saved.csv", 0).out, scratch.run("census 5x5", 0).out);
    scratch.write("bad.csv", shard.replacen("5,5,1,", "5,5,one,", 1));
    scratch.refuses("census --merge bad.csv", "bad.csv: line 3: column 3 (moves)");
}

#[test]
fn names_send_no_commands_to_the_terminal() {
    let scratch = Scratch::new();
    scratch.write("odd/\u{1b}[31m.txt", BOARD);
    scratch.write("odd/more.txt", format!("name: a\u{1b}[2J\u{9b}\n{BOARD}answer: 7\n"));
    scratch.copy_saved_run("run-v1", "run");
    scratch.write("run/run.json", scratch.read("run/run.json").replace("AMD", "\\u001b[2J"));
    scratch.copy_saved_run("run-v1", "other");
    for (line, status) in [
        ("explain odd --board nothing", 2),
        ("explain odd --board '\u{1b}[2J'", 2),
        ("explain odd/more.txt --format text", 0),
        ("verify odd --strategies tuned", 1),
        ("export odd --out tests --max-expanded 0", 1),
        ("diff run other", 0),
    ] {
        let output = scratch.run(line, status);
        assert!(!(output.out + &output.err).contains(['\u{1b}', '\u{9b}']), "{line}");
    }
}
