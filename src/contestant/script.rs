//! An unchanged judge-style Python program, run by `script_host.py`.
//!
//! Such a program is never told the problem: it was written for one. Three boards show which.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::child::Child;
use super::session::Launch;
use super::{Contestant, Identity, Task};
use crate::corpus::Corpus;
use crate::files::FileError;
use crate::learner::{Language, SourceFiles, enlarge_stack};
use crate::monitor::{Monitor, Quiet};
use crate::puzzle::{AnyInstance, AnyPuzzle, Board, Case, Goal, Moves, Problem, Question};
use crate::question::Shortest;
use crate::search::{Budget, Outcome};

const HOST: &str = include_str!("script_host.py");

const TWO_MOVES: &str = "#######\n#R.B..#\n####O##\n#######";
const NO_WIN: &str = "#######\n#R.B#O#\n#######";
/// Far enough beyond the judge's limit that a program which is off by one still stops short.
const BEYOND_THE_LIMIT: Moves = Moves(12);

/// Changes a launch whose last argument is the script, so that the host runs a copy of it.
pub fn hand_to_host(script: &Path, launch: &mut Launch) -> Result<(), FileError> {
    let staged = SourceFiles::starting_at(&launch.folder.join(script), Language::Python).stage()?;
    launch.arguments.pop();
    launch.arguments.push(staged.write("script-host.py", HOST)?.into());
    launch.arguments.push(staged.folder().join(&staged.entry).into());
    launch.staged = Some(Arc::new(staged));
    enlarge_stack();
    Ok(())
}

/// Starts a script that `launch` hands to the host. `questions` are all that it will be asked.
pub fn start(
    identity: Identity,
    mut launch: Launch,
    questions: &[Question],
    monitor: &dyn Monitor,
) -> io::Result<Child> {
    let Some(own) =
        own_question(&Child::start(identity.clone(), launch.clone(), Vec::new())?, monitor)
    else {
        return Child::start(identity, launch, Vec::new());
    };
    if own.goal == Goal::AnyWin {
        launch.arguments.push("yes-no".into());
    }
    Child::start(identity, launch, declined(own, questions))
}

/// The question that the script's output answers. `None` if it fails on the simplest boards.
fn own_question(script: &Child, monitor: &dyn Monitor) -> Option<Question> {
    let is_long = |case: &Case| case.shortest == Some(Shortest::of_moves(Some(BEYOND_THE_LIMIT)));
    let long = Corpus::builtin("by-depth")?.cases.into_iter().find(is_long)?;
    let case = |text: &str| text.parse::<Board>().ok().map(Case::from);
    let printed = |case: Case| {
        let task = Task {
            puzzle: AnyPuzzle::of::<Board>(),
            cases: &[case.map(AnyInstance::new)],
            question: Question::UNLIMITED,
            budget: Budget::default(),
        };
        Some(script.answer(task, &Quiet(monitor)).ok()?.attempts.pop()?.outcome)
    };
    let on_two_moves = printed(case(TWO_MOVES)?).filter(Outcome::is_finished)?;
    let [one, zero] = [1, 0].map(|number| Outcome::of_length(Moves(number)));
    let yes_no = on_two_moves == one && printed(case(NO_WIN)?)? == zero;
    let on_long = printed(long)?;
    let wins_long = if yes_no { on_long == one } else { on_long.is_win() };
    Some(Question {
        goal: if yes_no { Goal::AnyWin } else { Goal::Shortest },
        limit: if wins_long { None } else { Problem::FEWEST.limit },
    })
}

/// The questions that a script written for `own` sits out.
///
/// A script that prints yes or no cannot say how many moves. One with another move limit sits out
/// only if it has something else to answer. Otherwise the user means it for these questions, and
/// its limit is a mistake that verification should show.
fn declined(own: Question, questions: &[Question]) -> Vec<Question> {
    let goal_fits = |question: &Question| own.goal == Goal::Shortest || question.goal == own.goal;
    let fits = |question: &Question| goal_fits(question) && question.limit == own.limit;
    let has_its_own = questions.iter().any(fits);
    let takes =
        |question: &Question| if has_its_own { fits(question) } else { goal_fits(question) };
    questions.iter().filter(|question| !takes(question)).copied().collect()
}

#[test]
fn a_script_sits_out_what_it_was_not_written_for() {
    let [any, fewest, unlimited] =
        [Problem::ANY_WIN, Problem::FEWEST, Problem::UNLIMITED].map(Problem::question);
    let all = [any, fewest, unlimited];
    assert_eq!(declined(any, &all), [fewest, unlimited]);
    assert_eq!(declined(fewest, &all), [unlimited]);
    assert_eq!(declined(unlimited, &all), [any, fewest]);
    assert_eq!(declined(unlimited, &[fewest]), []);
    assert_eq!(declined(any, &[fewest]), [fewest]);
}
