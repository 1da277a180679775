//! The board that most favours each core strategy.

use crate::files::shell_word;
use crate::puzzle::{Board, Cell};
use crate::run::{Run, Workload};
use crate::stats::units;
use crate::strategies::CORE;

pub struct Featured<'a> {
    pub strategy: &'static str,
    pub board: &'a Board,
    pub caption: String,
    /// Replays the board, when run in the run's folder.
    pub command: String,
}

/// A board, the quickest other core strategy on it, and the two times.
struct Duel<'a> {
    workload: &'a Workload,
    board: usize,
    rival: &'a str,
    times: [f64; 2],
}

pub fn featured(run: &Run) -> Vec<Featured<'_>> {
    let best = |strategy: &'static str| {
        let duels = run.workloads.iter().flat_map(|workload| {
            (0..workload.boards.len()).filter_map(move |board| duel(workload, board, strategy))
        });
        let lead = |duel: &Duel| duel.times[1] / duel.times[0];
        let Duel { workload, board, rival, times } =
            duels.max_by(|a, b| lead(a).total_cmp(&lead(b)))?;
        let (case, [own, other]) = (&workload.corpus.cases[board], times.map(units::time));
        let verdict = if times[0] < times[1] {
            "The next core strategy"
        } else {
            "It wins no board. Here it comes closest, and the best"
        };
        Some(Featured {
            strategy,
            board: &case.board,
            caption: format!(
                "Board {} of {}: {own}. {verdict}, {rival}, takes {other}.",
                case.name,
                workload.name()
            ),
            command: format!(
                "tiltbench explain . --workload={} --board={}",
                shell_word(workload.name()),
                shell_word(&case.name)
            ),
        })
    };
    CORE.into_iter().filter_map(best).collect()
}

fn duel<'a>(workload: &'a Workload, board: usize, strategy: &str) -> Option<Duel<'a>> {
    let time =
        |name: &str| workload.series_of(name)?.records[board].time_ns.filter(|&time| time > 0.0);
    let rivals = CORE
        .into_iter()
        .filter(|&name| name != strategy)
        .filter_map(|name| Some((name, time(name)?)));
    let (rival, rival_time) = rivals.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Duel { workload, board, rival, times: [time(strategy)?, rival_time] })
}

impl Featured<'_> {
    /// The walls as an SVG path, one unit to a cell.
    pub fn walls(&self) -> String {
        self.board
            .wall_runs()
            .map(|(row, col, length)| format!("M{col} {row}h{length}v1h-{length}z"))
            .collect::<Vec<String>>()
            .concat()
    }

    /// The hole and the marbles, each as a letter, a column and a row.
    pub fn pieces(&self) -> [(char, usize, usize); 3] {
        let start = self.board.start();
        [('O', self.board.hole()), ('R', start.red), ('B', start.blue)].map(
            |(letter, cell): (char, Cell)| {
                let (row, col) = self.board.position(cell);
                (letter, col, row)
            },
        )
    }
}
