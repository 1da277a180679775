//! Names a program's mistake where that can be shown, and otherwise says what is true of its
//! failures. It never settles for the nearest match.

use std::io;

use super::mistakes::{KnownMistake, NamedMistake};
use super::slips::Mutant;
use super::{BoardVerdict, Judge, Mistake, Trial, WrongSolver, experiments, observations};
use crate::puzzle::marbles::shortest_moves;
use crate::puzzle::{Board, Moves, Problem};
use crate::sort::Sort;
use crate::stats::units;

/// With fewer answers than this, matching a known mistake could be chance.
const LEAST_ANSWERS: usize = 30;

#[derive(Default)]
pub struct Diagnosis {
    /// The first mistake that was named.
    pub mistake: Option<&'static str>,
    /// What was found, the most telling first. Some have further lines, which are indented.
    pub findings: Vec<Finding>,
}

pub enum Finding {
    /// Something that is true of the program or of its failures.
    Fact(String),
    /// That no known mistake fits. Any fact tells more.
    NoKnownPattern(String),
}

impl Finding {
    pub fn text(&self) -> &str {
        let (Self::Fact(text) | Self::NoKnownPattern(text)) = self;
        text
    }
}

impl Diagnosis {
    fn add(&mut self, NamedMistake { name, evidence, fault, rule }: NamedMistake) {
        self.mistake.get_or_insert(name);
        self.findings.push(Finding::Fact(format!(
            "Diagnosis: {name}. {evidence}\n  The mistake: {fault}\n  The rule: {rule}"
        )));
    }

    fn add_facts(&mut self, facts: impl IntoIterator<Item = String>) {
        self.findings.extend(facts.into_iter().map(Finding::Fact));
    }

    /// A few words, for a table.
    pub fn brief(&self) -> &str {
        let fact = self.findings.iter().find(|finding| matches!(finding, Finding::Fact(_)));
        self.mistake.or(fact.or(self.findings.first()).map(Finding::text)).unwrap_or("")
    }
}

/// `trials` are those that were run.
pub fn diagnose(judge: &Judge, trials: &[Trial]) -> io::Result<Diagnosis> {
    let mut diagnosis = Diagnosis::default();
    if let Some(named) = experiments::reads_a_file(judge, trials)? {
        diagnosis.add(named);
        return Ok(diagnosis);
    }
    let failed = |is_kind: fn(&BoardVerdict) -> bool| -> Vec<&Trial> {
        trials.iter().filter(|trial| is_kind(&trial.verdict)).collect()
    };
    let wrong = failed(|verdict| matches!(verdict, BoardVerdict::WrongAnswer(_)));
    let mut crashes = failed(|verdict| matches!(verdict, BoardVerdict::Crash(_)));
    let mut bad = failed(|verdict| matches!(verdict, BoardVerdict::BadOutput(_)));

    if let Some(named) =
        experiments::zero_for_hole(judge, if wrong.is_empty() { &crashes } else { &wrong })?
    {
        diagnosis.add(named);
        crashes.retain(|_| !wrong.is_empty());
    } else if !wrong.is_empty() {
        diagnose_wrong_answers(judge, trials, &wrong, &mut diagnosis)?;
    }
    if let Some(named) = silent_when_nothing_wins(judge.problem, trials) {
        diagnosis.add(named);
        bad.retain(|trial| !trial.output.is_empty());
    }
    diagnosis.add_facts(debug_lines(&bad));
    let all: Vec<&Trial> = trials.iter().collect();
    for (what, failures) in [("crashes", crashes), ("gives bad output", bad)] {
        diagnosis.add_facts(observations::of_boards(judge.problem, what, &failures, &all));
    }
    Ok(diagnosis)
}

fn diagnose_wrong_answers(
    judge: &Judge,
    trials: &[Trial],
    wrong: &[&Trial],
    diagnosis: &mut Diagnosis,
) -> io::Result<()> {
    let problem = judge.problem;
    // The wrong ones first, since they rule most mistakes out at once. Among those the short ones,
    // which cost a solver with no visited set far less.
    let mut answered: Vec<&Trial> =
        trials.iter().filter(|trial| trial.answer().is_some()).collect();
    answered.order_by_key(|trial| (!trial.has_failed(), trial.length().unwrap_or(Moves(u32::MAX))));
    let count = units::plural(answered.len(), "board");
    let boards = if answered.len() == trials.len() {
        format!("all {count}")
    } else {
        format!("the {count} that it answered")
    };
    if wrong.iter().all(|trial| has_right_number(problem, trial)) {
        diagnosis.findings.push(Finding::NoKnownPattern(format!(
            "No known pattern. On {boards} the number is right, so the fault is in the path alone."
        )));
        return Ok(());
    }
    // A depth cap would lie between the longest board answered rightly and the next longer.
    let right = answered.iter().filter(|trial| has_right_number(problem, trial));
    let cap = right.filter_map(|trial| trial.length()).max().unwrap_or(Moves(0));
    let matching = matching_mistakes(problem, &answered, cap);
    let solves = |other: &Problem| {
        always_answers(&answered, |board| other.printed_number(shortest_moves(board)))
    };

    if let Some(other) = Problem::ALL.into_iter().find(solves) {
        diagnosis.mistake.get_or_insert("another-problem");
        let lacks_limit = problem.limit.is_some() && other.limit.is_none();
        let otherwise =
            if lacks_limit { " If this problem was meant, its move limit is missing." } else { "" };
        diagnosis.findings.push(Finding::Fact(format!(
            "Diagnosis: on {boards} these are the right answers to problem {other}. --problem chooses the problem.{otherwise}"
        )));
    } else if let [known] = matching[..] {
        let depth = format!(" The longest solution that it found has {cap} moves.");
        let depth = if known.mistake == Mistake::DepthCap { depth.as_str() } else { "" };
        let evidence = format!("On {boards} the answers match a solver with this mistake.{depth}");
        diagnosis.add(NamedMistake {
            name: known.name,
            evidence,
            fault: known.fault,
            rule: known.rule,
        });
    } else {
        diagnosis.findings.push(match &matching[..] {
            [] => Finding::NoKnownPattern(format!(
                "No known pattern: on {boards}, no known mistake gives these answers."
            )),
            several => Finding::Fact(format!(
                "No single pattern: on {boards}, {} give these answers.",
                units::listed(several.iter().map(|known| known.name))
            )),
        });
        diagnosis.add_facts(observations::of_answers(problem, wrong, &answered));
        if answered.iter().any(|trial| trial.output != answered[0].output) {
            diagnosis.add_facts(observations::of_boards(problem, "is wrong", wrong, &answered));
            diagnosis.add_facts(experiments::turned(judge, wrong)?);
        }
    }
    Ok(())
}

fn has_right_number(problem: Problem, trial: &Trial) -> bool {
    trial.answer() == Some(problem.printed_number(trial.length()))
}

/// Whether each answer is the `number` of its board, and there are too many for that to be chance.
fn always_answers(answered: &[&Trial], number: impl Fn(&Board) -> i64) -> bool {
    answered.len() >= LEAST_ANSWERS
        && answered.iter().all(|trial| trial.answer() == Some(number(&trial.case.board)))
}

/// The known mistakes that give exactly these answers, in one of their forms.
fn matching_mistakes(
    problem: Problem,
    answered: &[&Trial],
    cap: Moves,
) -> Vec<&'static KnownMistake> {
    let fits = |solver: WrongSolver| {
        solver.suits(problem)
            && always_answers(answered, |board| solver.printed_number(board, problem))
    };
    let makes = |mistake: Mistake| {
        (mistake != Mistake::DepthCap || cap > Moves(0))
            && WrongSolver::variants(mistake, cap).any(fits)
    };
    Mistake::KNOWN.iter().filter(|known| makes(known.mistake)).collect()
}

/// It prints nothing on each board whose states run out, and on none that has a win.
fn silent_when_nothing_wins(problem: Problem, trials: &[Trial]) -> Option<NamedMistake> {
    let is_silent = |trial: &&Trial| {
        matches!(trial.verdict, BoardVerdict::BadOutput(_)) && trial.output.is_empty()
    };
    let runs_out = |trial: &&Trial| {
        let entries = |limit: Option<Moves>| Mutant::RIGHT.effort(&trial.case.board, limit).entries;
        // Well before the limit, however the program tests that.
        let early = problem.limit.map(|limit| Moves(limit.0.saturating_sub(2)));
        shortest_moves(&trial.case.board).is_none() && entries(early) == entries(None)
    };
    let silent: Vec<&Trial> = trials.iter().filter(is_silent).collect();
    let fits = silent.len() > 2
        && silent.iter().all(|trial| trial.solution.is_none())
        && trials.iter().filter(runs_out).all(|trial| is_silent(&trial));
    fits.then(|| NamedMistake {
        name: "no-minus-one",
        evidence: format!(
            "It printed nothing on {}, and none of them has a win.",
            units::plural(silent.len(), "board")
        ),
        fault: "Nothing is printed when the search ends without a win.",
        rule: "When the queue empties there is still an answer to print: that nothing wins.",
    })
}

fn debug_lines(bad: &[&Trial]) -> Option<String> {
    let ends: Vec<bool> = bad.iter().filter_map(|trial| trial.are_last_lines_right).collect();
    let right = ends.iter().filter(|&&is_right| is_right).count();
    let boards = units::plural(ends.len(), "board");
    (!ends.is_empty()).then(|| match right {
        _ if right == ends.len() => format!("It printed extra lines on {boards}. On each, its last lines alone would have been right."),
        _ => format!("It printed extra lines on {boards}. Its last lines alone would have been right on {right} of them."),
    })
}
