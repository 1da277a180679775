//! The boards that a program is judged on, those most likely to find a bug first.

use hashbrown::HashMap;

use super::random::sharp_board;
use crate::corpus::Corpus;
use crate::puzzle::marbles::Cases;
use crate::puzzle::{Case, Moves, Problem};
use crate::sort::Sort;

/// Those that every program gets: the traps, the chosen boards, and some of every length.
pub fn fixed_boards(problem: Problem) -> Vec<Case> {
    traps().chain(chosen_boards()).chain(graded_boards(problem)).collect()
}

/// The fixed boards, followed by `random` random ones.
pub fn standard_boards(problem: Problem, seed: u64, random: u64) -> Vec<Case> {
    let random = (0..random).map(|number| Case {
        name: format!("random-{}", number + 1),
        ..sharp_board(problem.limit, seed, number).into()
    });
    fixed_boards(problem).into_iter().chain(random).collect()
}

fn built_in(name: &str) -> impl Iterator<Item = Case> + use<> {
    Corpus::builtin(name).expect("it is built in").cases.into_iter()
}

pub(super) fn traps() -> impl Iterator<Item = Case> {
    built_in("traps")
}

/// Chosen by mutation testing. `tiltbench slips --choose` writes the file.
fn chosen_boards() -> impl Iterator<Item = Case> {
    Cases::new(include_str!("../../data/judge.txt"))
        .map(|case| case.expect("the chosen boards are legal"))
}

/// The built-in corpora that are arranged by the length of the shortest win.
pub(super) fn boards_by_length() -> impl Iterator<Item = Case> {
    let named = |name: &'static str| {
        built_in(name).map(move |case| Case { name: format!("{name}-{}", case.name), ..case })
    };
    ["by-depth", "deep", "records"].into_iter().flat_map(named)
}

/// A few of each length, and more at the edge of the move limit.
pub(super) fn graded_boards(problem: Problem) -> Vec<Case> {
    let length = |case: &Case| case.shortest().flatten();
    let at_edge = |case: &Case| {
        problem.limit.zip(length(case)).is_some_and(|(limit, moves)| limit.0.abs_diff(moves.0) <= 1)
    };
    // How many boards of one length are worth a process each.
    let share = |case: &Case| match length(case) {
        _ if at_edge(case) => 6,
        None | Some(Moves(..=11)) => 3,
        Some(moves) => usize::from(problem.question().allows(moves) || moves.0 % 10 == 0),
    };
    let mut taken: HashMap<Option<Moves>, usize> = HashMap::new();
    let mut graded: Vec<Case> = boards_by_length().collect();
    graded.retain(|case| {
        let taken = taken.entry(length(case)).or_default();
        *taken += 1;
        *taken <= share(case)
    });
    graded.order_by_key(|case| !at_edge(case));
    graded
}

/// The boards of these corpora that the judge's problems allow, and how many others there were.
pub fn within_size(corpora: Vec<Corpus>) -> (Vec<Case>, usize) {
    // As one corpus, so that no two boards have the same name.
    let mut cases =
        Corpus::new("", corpora.into_iter().flat_map(|corpus| corpus.cases).collect()).cases;
    let all = cases.len();
    cases.retain(|case| case.board.size().fits_judge());
    let too_large = all - cases.len();
    (cases, too_large)
}
