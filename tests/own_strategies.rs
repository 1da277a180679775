//! The command line with strategies of a user's own, most of them faulty.
//!
//! The program is its own subject: started with `AS_CLI` set, it is that command line.

use std::collections::HashMap;
use std::process::{Command, ExitCode};
use std::sync::{LazyLock, Mutex};
use std::{env, fs};

use tiltbench::puzzle::{Board, Direction, Path, Question, Tilt, tilt};
use tiltbench::search::{About, Answer, Fate, Node, Parameter, Probe, Promise, Registry, Strategy};
use tiltbench::verify::conformance;

/// Breadth-first search with the fault that its name says.
struct Own(&'static str, Option<Answer>);

impl Strategy for Own {
    fn about(&self) -> About {
        About::new(self.0, "for tests")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        assert!(self.0 != "panics" || board.rows() > 4, "too few rows");
        if self.0 == "threaded" {
            std::thread::spawn(|| drop(std::hint::black_box(vec![1u8; 1 << 20]))).join().unwrap();
        }
        let mut queue = vec![(Node::root(board.start()), Path::default())];
        let mut search = || {
            let mut head = 0;
            while let Some((node, mut path)) =
                queue.get(head).cloned().filter(|(node, _)| question.allows(node.depth.next()))
            {
                head += 1;
                probe.expand(node)?;
                for direction in Direction::ALL {
                    let is_new = |next| queue.iter().all(|(seen, _)| seen.state != next);
                    let fate = match tilt(board, node.state, direction) {
                        Tilt::Rolled(next) if self.0 == "lazy" && next.red == node.state.red => {
                            Fate::CutOff(next)
                        }
                        Tilt::Rolled(next) => Fate::kept_if(is_new(next), next),
                        Tilt::Lost if self.0 != "reckless" => Fate::Lost,
                        _ => Fate::Won,
                    };
                    probe.generate(node, direction, fate);
                    path.push(direction);
                    match fate {
                        Fate::Won => return Ok(Some(path)),
                        Fate::Kept(next) => queue.push((node.child(next), path.clone())),
                        _ => {}
                    }
                    path.pop();
                }
            }
            Ok(None)
        };
        let answer = search().into();
        if self.0 == "remembers" { self.1.get_or_insert(answer).clone() } else { answer }
    }
}

/// Promises one and a half times the shortest length, and repeats its first tilt until its path
/// is `stretch` times that. A repeated tilt moves nothing.
struct Padded {
    stretch: f64,
}

impl Strategy for Padded {
    fn about(&self) -> About {
        About::new("padded", "for tests").promising(Promise::within(1.5))
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        let answer = Own("sound", None).solve(board, question, probe);
        let Answer::Solved(shortest) = &answer else { return answer };
        let mut path = shortest.clone().reversed();
        let has_room = |path: &Path| {
            f64::from(path.moves().next().0) <= self.stretch * f64::from(shortest.moves().0)
        };
        while path.len() > 1 && has_room(&path) && question.allows(path.moves().next()) {
            path.push(shortest[0]);
        }
        Answer::Solved(path.reversed())
    }
}

/// Looks its answers up in a table that all its instances share.
struct Cached;

impl Strategy for Cached {
    fn about(&self) -> About {
        About::new("cached", "for tests")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        static ANSWERS: LazyLock<Mutex<HashMap<Board, Answer>>> = LazyLock::new(Mutex::default);
        let search = || {
            std::thread::sleep(std::time::Duration::from_millis(1));
            Own("sound", None).solve(board, question, probe)
        };
        ANSWERS.lock().unwrap().entry(board.clone()).or_insert_with(search).clone()
    }
}

const ODD: [&str; 5] = ["lazy", "reckless", "panics", "remembers", "threaded"];

fn registry() -> Registry {
    let mut registry = tiltbench::strategies::registry();
    for name in ODD.into_iter().chain(["sound"]) {
        registry.register(move || Own(name, None)).unwrap();
    }
    registry.register(|| Cached).unwrap();
    let stretch = Parameter::number("stretch", "for tests", 1.5, 1.0..=3.0);
    registry
        .register_with(&[stretch], |values| Padded { stretch: values.number("stretch") })
        .unwrap();
    registry
}

/// Runs the command line in `folder`, checks its exit status, and returns its stdout.
fn cli(folder: &std::path::Path, line: &str, status: i32) -> String {
    let mut command = Command::new(env::current_exe().unwrap());
    let output =
        command.env("AS_CLI", "1").current_dir(folder).args(line.split(' ')).output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{line}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn the_suite_passes_only_the_sound_one() {
    let mut registry = registry();
    conformance(registry.get("sound").unwrap()).unwrap();
    for name in ["lazy", "reckless", "remembers"] {
        assert!(conformance(registry.get(name).unwrap()).is_err(), "{name}");
    }
    assert!(
        registry.register(|| Own("sound", None)).is_err()
            && registry.register(|| Own("a,b", None)).is_err()
    );
}

fn verify_blames_shrinks_and_saves(folder: &std::path::Path) {
    let out =
        cli(folder, "verify deep --problem 15653 --strategies lazy,bfs-bitset --save found", 1);
    let blamed: Vec<_> = out.lines().filter(|line| line.contains("WRONG")).collect();
    assert!(blamed.len() == 2 && blamed.iter().all(|line| line.starts_with("  lazy")), "{out}");
    let small: Board =
        fs::read_to_string(folder.join("found/lazy-15653.in")).unwrap().parse().unwrap();
    assert!(small.cell_count() < 100 && out.contains(&small.to_string()));
    cli(folder, "verify found --problem 15653 --strategies lazy", 1);
    cli(folder, "verify found --problem 15653 --strategies sound", 0);
    assert!(cli(folder, "verify traps --strategies reckless", 1).contains("blue drops on tilt"));
    assert!(cli(folder, "verify traps --strategies panics", 1).contains("too few rows"));
}

fn bench_ranks_no_wrong_strategy(folder: &std::path::Path) {
    for (name, sign, status) in
        [("lazy", "WRONG", 1), ("remembers", "wrong when timed", 1), ("sound", "Self-race", 0)]
    {
        let line = format!("bench traps --strategies {name} --rounds 3 --no-report --out {name}");
        let out = cli(folder, &line, status);
        assert!(out.contains(sign), "{out}");
        assert_eq!(out.contains("mean time"), status == 0, "{out}");
        assert_eq!(folder.join(name).join("summary.csv").exists(), status == 0);
    }
}

fn a_panic_becomes_failed_rows(folder: &std::path::Path) {
    cli(folder, "bench traps --strategies panics,sound --rounds 3 --out panicked --no-report", 1);
    let results = fs::read_to_string(folder.join("panicked/results.csv")).unwrap();
    assert!(results.contains("panics,failed") && results.contains("panics,solved"));
    assert!(results.contains("sound,solved") && !results.contains("sound,failed"));
}

fn a_cache_gets_no_rank(folder: &std::path::Path) {
    cli(folder, "bench traps --strategies cached,sound --rounds 3 --out cached --no-report", 1);
    let run = tiltbench::run::Run::load(folder.join("cached")).unwrap();
    let rank = |name| run.standings()[0].summary(name).unwrap().rank();
    assert_eq!([rank("cached"), rank("sound")], [None, Some(1)]);
    assert!(run.warnings().concat().contains("far quicker on a board that it has seen"));
}

fn a_factor_is_held_to(folder: &std::path::Path) {
    conformance(&registry().resolve("padded").unwrap()).unwrap();
    assert!(conformance(&registry().resolve("padded:stretch=1.6").unwrap()).is_err());
    cli(folder, "verify deep --problem 15653 --strategies padded", 0);
    let out =
        cli(folder, "verify deep --problem 15653 --strategies padded:stretch=2 --save padded", 1);
    assert!(out.contains("it promises at most 1.5 times that"), "{out}");
    let small: Board = fs::read_to_string(folder.join("padded/padded-stretch-2-15653.in"))
        .unwrap()
        .parse()
        .unwrap();
    assert!(small.cell_count() <= 25, "{small}");

    cli(folder, "bench traps --sweep stretch=1,1.5 --rounds 3 --out stretched --no-report", 0);
    let summary = fs::read_to_string(folder.join("stretched/summary.csv")).unwrap();
    assert!(
        summary.contains(",param_stretch\n") && summary.contains(",padded:stretch=1.5,"),
        "{summary}"
    );
}

fn memory_on_other_threads_is_not_measured(folder: &std::path::Path) {
    let out = cli(
        folder,
        "bench traps --strategies threaded,sound --rounds 3 --verbose --out threads --no-report",
        0,
    );
    assert!(out.contains("not measured"), "{out}");
    for row in csv::Reader::from_path(folder.join("threads/results.csv")).unwrap().records() {
        let row = row.unwrap();
        assert_eq!(row[10].is_empty(), &row[4] == "threaded", "{row:?}");
    }
}

fn traces_add_up_to_the_counters_of_a_run(folder: &std::path::Path) {
    let registry = registry();
    let names: Vec<_> = registry
        .entries()
        .iter()
        .map(|entry| entry.about().name)
        .filter(|name| !ODD.contains(name) && *name != "cached")
        .collect();
    let strategies = format!("--strategies {}", names.join(","));
    cli(
        folder,
        &format!(
            "bench by-depth --boards 3 --limit 5 --rounds 3 --out run --no-report {strategies}"
        ),
        0,
    );
    let mut results = csv::Reader::from_path(folder.join("run/results.csv")).unwrap();
    let rows: Vec<_> = results.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 3 * names.len());
    for board in rows.chunks(names.len()) {
        let trace = cli(
            folder,
            &format!(
                "explain run --board {} --format posthoc --max-events 20000 --out - {strategies}",
                &board[0][1]
            ),
            0,
        );
        let trace: serde_json::Value = serde_json::from_str(&trace).unwrap();
        for row in board {
            let events = || {
                trace["events"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(|event| event["strategy"] == row[4])
            };
            let of_type = |kind| events().filter(move |event| event["type"] == kind);
            let duplicates = of_type("generating").filter(|event| event["fate"] == "duplicate");
            let counts =
                [of_type("expanding").count(), of_type("generating").count(), duplicates.count()];
            assert_eq!(
                counts.map(|count| count.to_string()),
                [&row[7], &row[8], &row[9]],
                "{row:?}"
            );
            assert_eq!(of_type("solution").count(), usize::from(&row[5] == "solved"), "{row:?}");
        }
    }
}

fn main() -> ExitCode {
    if env::var_os("AS_CLI").is_some() {
        return tiltbench::cli::run(&registry());
    }
    if env::args().any(|argument| argument == "--list") {
        println!("own_strategies: test");
        return ExitCode::SUCCESS;
    }
    let folder = tempfile::tempdir().unwrap();
    the_suite_passes_only_the_sound_one();
    verify_blames_shrinks_and_saves(folder.path());
    bench_ranks_no_wrong_strategy(folder.path());
    a_panic_becomes_failed_rows(folder.path());
    a_cache_gets_no_rank(folder.path());
    a_factor_is_held_to(folder.path());
    memory_on_other_threads_is_not_measured(folder.path());
    traces_add_up_to_the_counters_of_a_run(folder.path());
    println!("own_strategies: ok");
    ExitCode::SUCCESS
}
