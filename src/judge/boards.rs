//! The boards that a program is judged on, those most likely to find a bug first.

use hashbrown::HashMap;

use crate::corpus::{Corpus, generate};
use crate::puzzle::{Case, Moves, Problem, Size};

/// Traps, boards at the edge of the move limit, deep boards, then seeded random ones.
pub fn standard_boards(problem: Problem, random: u64, seed: u64) -> Vec<Case> {
    let builtin = |name: &'static str| {
        let cases = Corpus::builtin(name).into_iter().flat_map(|corpus| corpus.cases);
        cases.map(move |case| {
            if name == "traps" {
                case
            } else {
                Case { name: format!("{name}-{}", case.name), ..case }
            }
        })
    };
    let length = |case: &Case| case.shortest.and_then(|shortest| shortest.0);
    let at_edge = |case: &Case| {
        problem.limit.zip(length(case)).is_some_and(|(limit, moves)| limit.0.abs_diff(moves.0) <= 1)
    };
    // How many boards of one length are worth a process each.
    let share = |case: &Case| match length(case) {
        _ if at_edge(case) => 12,
        None | Some(Moves(..=11)) => 6,
        Some(moves) => usize::from(problem.question().allows(moves) || moves.0 % 10 == 0),
    };
    let mut taken: HashMap<Option<Moves>, usize> = HashMap::new();
    let mut graded: Vec<Case> =
        ["by-depth", "deep", "records"].into_iter().flat_map(builtin).collect();
    graded.retain(|case| {
        let taken = taken.entry(length(case)).or_default();
        *taken += 1;
        *taken <= share(case)
    });
    graded.sort_by_key(|case| !at_edge(case));

    let random = (0..random).map(|number| Case {
        name: format!("random-{}", number + 1),
        ..generate::mixed(Size::JUDGE_SIDE, seed, number).into()
    });
    builtin("traps").chain(graded).chain(random).collect()
}
