use std::fs;

use super::*;
use crate::run::fixture::{run, series, workload};

fn saved() -> (tempfile::TempDir, Run, String) {
    let mut workload =
        workload("=w", vec![series("@a", &[Some(1.5), None, Some(70.0)]), series("b", &[None; 3])]);
    for (index, name) in ["=1+1", "'quoted; \"x\", y", "-미로"].into_iter().enumerate() {
        workload.boards[index].name = name.to_owned();
    }
    let (folder, run) = (tempfile::tempdir().unwrap(), run(vec![workload]));
    run.save(folder.path()).unwrap();
    let results = fs::read_to_string(folder.path().join("results.csv")).unwrap();
    (folder, run, results)
}

#[test]
fn names_stay_text_and_read_back() {
    let (folder, run, results) = saved();
    assert!(results.lines().nth(1).unwrap().starts_with("'=w,'=1+1,"), "{results}");
    assert_eq!(Run::load(folder.path()).unwrap(), run);
    fs::write(folder.path().join("results.csv"), results.replace(",b,", ", b ,")).unwrap();
    assert_eq!(Run::load(folder.path()).unwrap(), run);
}

#[test]
fn the_time_that_an_older_run_has_for_a_missed_win_is_kept_but_counts_for_nothing() {
    let mut beam = series("beam", &[Some(1.0), Some(70.0)]);
    (beam.records[0].status, beam.records[0].moves) = (crate::run::Status::NotFound, None);
    let (folder, rival) = (tempfile::tempdir().unwrap(), series("a", &[Some(5.0); 2]));
    run(vec![workload("w", vec![beam, rival])]).save(folder.path().join("old")).unwrap();
    let loaded = Run::load(folder.path().join("old")).unwrap();
    let standings = loaded.standings();
    let row = standings[0].summary("beam").unwrap();
    assert_eq!(
        (row.finished(), row.rank(), row.ns_per_solve().map(f64::round)),
        (1, None, Some(70.0))
    );
    assert_eq!(row.series.records[0].time_ns(), None);
    loaded.save(folder.path().join("again")).unwrap();
    assert_eq!(Run::load(folder.path().join("again")).unwrap(), loaded);
}

#[test]
fn a_spreadsheets_copy_reads_the_same() {
    let (folder, run, results) = saved();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(results.as_bytes());
    let mut rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    rows[1..].reverse();
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(b"\xef\xbb\xbf".to_vec());
    for row in rows {
        writer
            .write_record(
                row.iter().rev().map(|cell| cell.replace("1.5", "1,5")).chain(["note".into()]),
            )
            .unwrap();
    }
    fs::write(folder.path().join("results.csv"), writer.into_inner().unwrap()).unwrap();
    assert_eq!(Run::load(folder.path()).unwrap(), run);
}

#[test]
fn damage_is_refused_with_its_place() {
    let (folder, _, results) = saved();
    for (from, to, expected) in [
        (",1.5", ",fast", "line 2: column 12 (time_ns)"),
        (",1.5", ",1.500", "line 2: column 12 (time_ns)"),
        (",1.5", ",NaN", "line 2: column 12 (time_ns)"),
        (",1.5", ",", "line 2: column 12 (time_ns)"),
        (",1.5", "", "line 2: column 17: the row has 16 cells"),
        (",100,", ",1.000,", "line 2: column 11 (peak_bytes)"),
        ("gave-up", "quit", "line 3: column 6 (status)"),
        (",b,", ",'@a,", "line 3: column 2 (board): a second row"),
        (",moves,", ",steps,", "line 1: the column `moves` is missing"),
        (results.lines().last().unwrap(), "", "rows are missing"),
    ] {
        fs::write(folder.path().join("results.csv"), results.replacen(from, to, 1)).unwrap();
        let message = Run::load(folder.path()).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn runs_of_earlier_versions_are_the_same_once_saved_again() {
    for name in ["run-v1", "run-v2"] {
        let old = Run::load(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(name))
            .unwrap();
        let folder = tempfile::tempdir().unwrap();
        old.save(folder.path()).unwrap();
        assert!(Run::load(folder.path()).unwrap().workloads == old.workloads, "{name}");
    }
}

#[test]
fn a_block_that_cannot_be_is_refused() {
    let (folder, ..) = saved();
    let slices = fs::read_to_string(folder.path().join("slices.csv")).unwrap();
    for (block, cause) in [("0", "from 1 to 5"), ("6", "from 1 to 5"), ("4", "not in the order")] {
        fs::write(
            folder.path().join("slices.csv"),
            slices.replacen(",1\n", &format!(",{block}\n"), 1),
        )
        .unwrap();
        let message = Run::load(folder.path()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
