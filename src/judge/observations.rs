//! What all of a program's failures have in common. Each sentence is a count of what was seen.

use super::Trial;
use super::slips::{Mutant, Slip, TiltSlip, Ways};
use crate::puzzle::marbles::shortest_moves;
use crate::puzzle::{Board, Direction, Goal, Moves, Path, Problem};
use crate::sort::Sort;
use crate::stats::units;
use crate::trace::LayeredGraph;

/// Something is worth saying if boards drawn at random would share it less often than this.
const CHANCE: f64 = 0.001;
const MOST_SAID: usize = 2;
/// Fewer states than this do not make a search large.
const MANY_STATES: usize = 30;

/// A kind of board. Its words complete "only on boards …".
struct BoardKind<'a> {
    words: String,
    has: Box<dyn Fn(&Trial) -> bool + 'a>,
}

fn kind<'a>(words: impl Into<String>, has: impl Fn(&Trial) -> bool + 'a) -> BoardKind<'a> {
    BoardKind { words: words.into(), has: Box::new(has) }
}

/// What is true of the numbers that the program gave.
pub fn of_answers(problem: Problem, wrong: &[&Trial], answered: &[&Trial]) -> Option<String> {
    let first = &answered.first()?.output;
    if answered.len() > 1 && answered.iter().all(|trial| trial.output == *first) {
        return Some(format!("It prints {first} on every board."));
    }
    let pair = |trial: &&Trial| Some((trial.answer()?, problem.printed_number(trial.length())));
    let pairs: Vec<(i64, i64)> =
        wrong.iter().filter_map(pair).filter(|(got, expected)| got != expected).collect();
    let &(got, expected) = pairs.first().filter(|_| pairs.len() > 2)?;
    let all = |holds: &dyn Fn(i64, i64) -> bool| {
        pairs.iter().all(|&(got, expected)| holds(got, expected))
    };
    let gap = got.saturating_sub(expected);
    let counts_moves = problem.question().goal == Goal::Shortest;
    let what = if all(&|other, _| other == got) {
        format!("it prints {got}")
    } else if counts_moves
        && all(&|got, expected| expected > 0 && got.saturating_sub(expected) == gap)
    {
        format!("it prints {} too {}", gap.unsigned_abs(), if gap > 0 { "many" } else { "few" })
    } else if counts_moves && all(&|got, expected| expected > 0 && (got < 0 || got > expected)) {
        "it has missed the shortest win: it prints more moves, or none".to_owned()
    } else if counts_moves && all(&|got, expected| got > 0 && (expected < 0 || got < expected)) {
        "it claims a win that does not exist".to_owned()
    } else {
        return None;
    };
    Some(format!("Whenever it is wrong, {what}."))
}

/// What is true of the boards. `what` completes "It …", as `crashes` does.
pub fn of_boards(problem: Problem, what: &str, failures: &[&Trial], all: &[&Trial]) -> Vec<String> {
    if failures.len() == all.len() && !all.is_empty() {
        return vec![format!(
            "It {what} on each of the {} that were run.",
            units::plural(all.len(), "board")
        )];
    }
    let kinds =
        by_length(problem, failures).into_iter().chain(by_size(failures)).chain(by_tilts(problem));
    let mut shared: Vec<(String, Vec<bool>)> = kinds
        .filter(|kind| failures.iter().all(|trial| (kind.has)(trial)))
        .map(|kind| (kind.words, all.iter().map(|trial| (kind.has)(trial)).collect()))
        .collect();
    let count = |members: &[bool]| members.iter().filter(|&&is_member| is_member).count();
    shared.order_by_key(|(_, members)| count(members));

    // Each further kind has to narrow down the boards that are left.
    let mut left = vec![true; all.len()];
    let mut said: Vec<String> = Vec::new();
    for (words, members) in shared {
        let both: Vec<bool> = left.iter().zip(&members).map(|(a, b)| *a && *b).collect();
        // The kind was picked to fit the failures, so the first of them is no evidence.
        let chance = (count(&both) as f64 / count(&left) as f64)
            .powf(failures.len().saturating_sub(1) as f64);
        if chance < CHANCE && said.len() < MOST_SAID {
            let [failed, such] = [failures.len(), count(&members)].map(units::count);
            said.push(format!(
                "It {what} only on boards {words}: {failed} of the {such} such boards."
            ));
            left = both;
        }
    }
    said
}

fn by_length<'a>(problem: Problem, failures: &[&Trial]) -> Vec<BoardKind<'a>> {
    let shortest = |trial: &Trial| shortest_moves(&trial.case.board);
    let mut kinds = vec![
        kind(format!("with {}", problem.question().no_win()), |trial| trial.solution.is_none()),
        kind("that can be won", |trial| trial.solution.is_some()),
    ];
    let lengths: Option<Vec<Moves>> = failures.iter().map(|trial| shortest(trial)).collect();
    let lengths = lengths.unwrap_or_default();
    // A range that starts near 1 says no more than that the board can be won.
    let is_telling = |&(least, most): &(&Moves, &Moves)| least == most || least.0 > 3;
    if let Some((&least, &most)) = lengths.iter().min().zip(lengths.iter().max()).filter(is_telling)
    {
        let range = if least == most {
            format!("exactly {}", most.in_words())
        } else {
            format!("{least} to {most} moves")
        };
        let limit =
            problem.limit.map(|limit| format!(", where the limit is {limit}")).unwrap_or_default();
        let is_within = move |trial: &Trial| {
            shortest(trial).is_some_and(|moves| (least..=most).contains(&moves))
        };
        kinds.push(kind(format!("of {range}{limit}"), is_within));
    }
    let states =
        move |trial: &Trial| Mutant::RIGHT.effort(&trial.case.board, problem.limit).entries;
    kinds.extend(
        failures.iter().map(|trial| states(trial)).min().filter(|&least| least >= MANY_STATES).map(
            |least| {
                kind(
                    format!("on which a breadth-first search meets {least} states or more"),
                    move |trial| states(trial) >= least,
                )
            },
        ),
    );
    kinds
}

fn by_size<'a>(failures: &[&Trial]) -> Vec<BoardKind<'a>> {
    let sides = |trial: &Trial| (trial.case.board.rows(), trial.case.board.cols());
    let Some((rows, cols)) = failures.first().map(|trial| sides(trial)) else { return Vec::new() };
    let longest = move |trial: &Trial| sides(trial).0.max(sides(trial).1);
    let least = failures.iter().map(|trial| longest(trial)).min().unwrap_or(0);
    vec![
        kind(format!("of {rows} rows and {cols} columns"), move |trial| {
            sides(trial) == (rows, cols)
        }),
        kind(format!("of {rows} rows"), move |trial| sides(trial).0 == rows),
        kind(format!("of {cols} columns"), move |trial| sides(trial).1 == cols),
        kind(format!("with a side of {least} or more"), move |trial| longest(trial) >= least),
        kind("with more rows than columns", move |trial| sides(trial).0 > sides(trial).1),
        kind("with more columns than rows", move |trial| sides(trial).0 < sides(trial).1),
        kind("whose rows and columns differ in number", move |trial| {
            sides(trial).0 != sides(trial).1
        }),
    ]
}

fn by_tilts<'a>(problem: Problem) -> Vec<BoardKind<'a>> {
    // Whether the answer changes if the tilts that this slip skips are left out.
    let needs = move |slip: TiltSlip, ways: Ways| {
        move |trial: &Trial| {
            let without = Mutant { slip: Slip::Tilt(slip, ways), ..Mutant::RIGHT }
                .solve(&trial.case.board, problem.limit);
            without.map(|path| path.as_ref().map(Path::moves)) != Ok(trial.length())
        }
    };
    let mut kinds: Vec<BoardKind> = Vec::new();
    for (ways, axis) in [
        (Ways::All, ""),
        (Ways::Axis(Direction::Left), " in a row"),
        (Ways::Axis(Direction::Up), " in a column"),
    ] {
        kinds.push(kind(
            format!("on which the marbles meet{axis} in every shortest win"),
            needs(TiltSlip::MeetingSkipped, ways),
        ));
        kinds.push(kind(format!("on which the marbles can meet{axis}"), move |trial| {
            can_meet(&trial.case.board, ways, trial.length().or(problem.limit))
        }));
    }
    for way in Direction::ALL {
        kinds.push(kind(
            format!("on which every shortest win tilts {}", way.word()),
            needs(TiltSlip::NeverTried, Ways::Only(way)),
        ));
    }
    kinds
}

/// Whether, within so many moves, some tilt has both marbles head for one cell.
fn can_meet(board: &Board, ways: Ways, moves: Option<Moves>) -> bool {
    let states = LayeredGraph::of(board)
        .vertices
        .into_iter()
        .filter(|vertex| moves.is_none_or(|moves| vertex.depth < moves));
    let mut tilts = states.flat_map(|vertex| Direction::ALL.map(|way| (vertex.state, way)));
    tilts.any(|(state, way)| {
        ways.has(way) && TiltSlip::MeetingSkipped.tilt(board, state, way).is_none()
    })
}
