//! Compares what several contestants say about one board, and works out who is wrong.
//!
//! There is no vote. A path that the referee accepts is proof, so the shortest such path convicts
//! everyone who claims a longer one or none. A number without a path proves nothing, and is held
//! to the answer of a witness: a built-in search with a budget of its own.

use super::disagreement::{Disagreement, Statement};
use super::evidence::{Evidence, Fault, foul};
use crate::puzzle::{AnyInstance, Case};
use crate::question::{Goal, PrintedCost, Problem, Question};
use crate::search::{Budget, Domain, Outcome, Promise, Review, Said, StopSignal, agree};

/// What a witness with no heuristic may expand on a user's puzzle, where most instances may be beyond it.
const UNINFORMED_STATES: u64 = 20_000;

/// What one contestant says.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub who: &'a str,
    pub outcome: &'a Outcome,
    pub promise: Promise,
}

impl Claim<'_> {
    fn said(self) -> Said {
        Said {
            status: self.outcome.status,
            cost: self.outcome.printed_cost(),
            promise: self.promise,
        }
    }

    fn is_exact_answer(&self, goal: Goal) -> bool {
        self.outcome.is_answer() && self.promise.is_exact(goal)
    }
}

/// Where there is no witness, another answer or a checker is all that there can be.
fn is_vouched_for(case: &Case<AnyInstance>, claims: &[Claim]) -> bool {
    claims.iter().filter(|claim| claim.outcome.is_answer()).count()
        + usize::from(case.shortest.is_some())
        > 1
        || claims.iter().any(|claim| *claim.outcome.review() == Review::Accepted)
}

/// There, the instance's answer file decides, and so does a solution that the checker has accepted.
fn external_fault(case: &Case<AnyInstance>, claim: &Claim, all: &[Claim]) -> Option<Fault> {
    let is_at_odds = |known: Said| !agree(Question::UNLIMITED, &[claim.said(), known]);
    if let Some(stated) =
        case.shortest.filter(|&stated| is_at_odds(Said::known(stated, Question::UNLIMITED)))
    {
        return Some(Fault::Other(format!("the file of answers says {stated}")));
    }
    let mut accepted = all.iter().filter(|other| *other.outcome.review() == Review::Accepted);
    let better =
        accepted.find(|other| is_at_odds(Said { promise: Promise::ANY_PATH, ..other.said() }))?;
    Some(Fault::Other(format!("the checker accepts the solution of {}", better.who)))
}

/// What is known of a board on which nobody was found wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Agreement {
    /// Whether the answer is proven, or comes from two sources that share no search code.
    pub checked: bool,
    /// The cost of a cheapest win, if there is one and it is known.
    pub least_cost: Option<PrintedCost>,
}

pub struct Checker<'d> {
    domain: &'d Domain,
    problem: Problem,
    witness_budget: Budget,
}

impl<'d> Checker<'d> {
    /// `budget` is the contestants'. The witnesses get twice its work, and at least the default.
    /// They get twice the default memory, or the contestants' if that is more: the machine is not
    /// known to have more still.
    pub fn new(domain: &'d Domain, problem: Problem, budget: Budget) -> Self {
        let default = domain.defaults.budget;
        let witness_budget = Budget {
            max_expanded: budget.max_expanded.saturating_mul(2).max(default.max_expanded),
            max_memory: budget.max_memory.max(2 * default.max_memory),
            ..default
        };
        Self { domain, problem, witness_budget }
    }

    /// A contestant that gave up or failed has claimed nothing. Once `stop` says so, the witnesses
    /// are no longer heard. They are heard even if nobody finished, unless the file has the length.
    pub fn check(
        &self,
        case: &Case<AnyInstance>,
        claims: &[Claim],
        stop: StopSignal,
    ) -> Result<Agreement, Box<Disagreement>> {
        let stated = case.shortest.and_then(|shortest| shortest.0);
        if case.shortest.is_some() && !claims.iter().any(|claim| claim.outcome.is_finished()) {
            return Ok(Agreement { checked: false, least_cost: stated });
        }
        let shortest = Question { goal: Goal::Shortest, ..self.problem.question() };
        let mut heard: Vec<(&str, Outcome)> = Vec::new();
        for witness in &self.domain.witnesses {
            if self.domain.defaults.has_slow_witnesses {
                let so_far = self.weigh(case, claims, &heard);
                // Where the strongest gave up, so would the others.
                let is_too_hard = heard.iter().any(|(_, outcome)| !outcome.is_answer());
                if is_too_hard || so_far.as_ref().is_ok_and(|agreement| agreement.checked) {
                    return so_far;
                }
            }
            let mut budget = self.witness_budget;
            if self.domain.defaults.is_users_puzzle && !heard.is_empty() {
                budget.max_expanded = UNINFORMED_STATES;
            }
            let attempt = witness.solve_until(&case.board, shortest, budget, stop);
            heard.extend(attempt.map(|attempt| (witness.variant().name(), attempt.outcome)));
        }
        self.weigh(case, claims, &heard)
    }

    /// `heard` has the name and the outcome of each witness that was.
    fn weigh(
        &self,
        case: &Case<AnyInstance>,
        claims: &[Claim],
        heard: &[(&str, Outcome)],
    ) -> Result<Agreement, Box<Disagreement>> {
        let (board, question) = (&case.board, self.problem.question());
        let stated = case.shortest.and_then(|shortest| shortest.0);
        let of_witnesses =
            heard.iter().map(|(who, outcome)| Claim { who, outcome, promise: Promise::SHORTEST });
        let all: Vec<Claim> = claims.iter().copied().chain(of_witnesses).collect();
        let everyone = || all.iter().copied();
        let witnesses = || all[claims.len()..].iter().copied();

        let legal = everyone().filter(|claim| foul(board, question, claim.outcome).is_none());
        let best = legal.filter_map(|claim| claim.outcome.win()).min_by(|a, b| a.0.order(&b.0));
        let searched = witnesses().any(|claim| claim.outcome.is_answer());
        let evidence = Evidence { board, question, best, searched };
        let is_external = self.domain.puzzle.is_external;
        let fault = |claim: &Claim| {
            let path = claim.outcome.path().filter(|_| self.domain.defaults.is_users_puzzle);
            let miscount = path.and_then(|path| board.miscount(path)).map(Fault::Other);
            let own = miscount.or_else(|| evidence.fault(claim.outcome, claim.promise));
            own.or_else(|| is_external.then(|| external_fault(case, claim, claims)).flatten())
        };
        let is_sound = |claim: &Claim| fault(claim).is_none();
        let exact =
            || everyone().filter(|claim| claim.is_exact_answer(question.goal) && is_sound(claim));
        // A path's cost has all its digits, and a bare number may not.
        let surest = exact().min_by_key(|claim| claim.outcome.path().is_none());
        let found = surest.map(|claim| self.answer(claim.outcome));
        let said: Vec<Said> = everyone().map(Claim::said).collect();
        let file = found.map_or_else(Vec::new, |found| self.file_faults(case, found));

        if agree(question, &said) && file.is_empty() && everyone().all(|claim| is_sound(&claim)) {
            let proven = question.goal == Goal::AnyWin && best.is_some()
                || is_external && is_vouched_for(case, claims);
            let least_cost = match question.goal {
                Goal::Shortest => surest.and_then(|claim| claim.outcome.printed_cost()),
                Goal::AnyWin => witnesses().find_map(|claim| claim.outcome.printed_cost()),
            };
            let in_file = case.shortest.is_some() || case.expected.is_some();
            let is_confirmed =
                in_file && found.is_some() || self.has_independent_answers(witnesses(), everyone());
            return Ok(Agreement {
                checked: proven || is_confirmed,
                least_cost: least_cost.or(stated),
            });
        }
        let statement = |claim: Claim, role: &str| Statement {
            who: format!("{}{role}", claim.who),
            said: claim.outcome.describe(question).lines().next().unwrap_or("").to_owned(),
            fault: fault(&claim),
        };
        let promised = |claim: Claim| {
            if is_external { format!(" ({})", claim.promise) } else { String::new() }
        };
        Err(Box::new(Disagreement {
            name: case.name.clone(),
            board: board.clone(),
            best: best.map(|(cost, path)| (cost, path.to_owned())),
            contestants: claims.iter().map(|&claim| statement(claim, &promised(claim))).collect(),
            others: witnesses().map(|claim| statement(claim, " (witness)")).chain(file).collect(),
        }))
    }

    /// Whether the witness that shares no code has an answer, and so has a search of another name.
    /// Nothing is known of what any other two have in common, or of a contestant with its name.
    fn has_independent_answers<'a>(
        &self,
        mut witnesses: impl Iterator<Item = Claim<'a>>,
        mut everyone: impl Iterator<Item = Claim<'a>>,
    ) -> bool {
        let Some(apart) = self.domain.witnesses.first().map(|first| first.variant().name()) else {
            return false;
        };
        witnesses.any(|claim| claim.who == apart && claim.outcome.is_answer())
            && everyone.any(|claim| claim.who != apart && claim.outcome.is_answer())
    }

    /// The number that a finished outcome prints as.
    fn answer(&self, outcome: &Outcome) -> Option<PrintedCost> {
        match self.problem.question().goal {
            Goal::AnyWin => Some(PrintedCost::whole(outcome.is_win().into())),
            Goal::Shortest => self.problem.answer(outcome.printed_cost()),
        }
    }

    /// The answers in the board's file that differ from the one `found`.
    fn file_faults(&self, case: &Case<AnyInstance>, found: Option<PrintedCost>) -> Vec<Statement> {
        let differs = |stated: Option<PrintedCost>| {
            stated.zip(found).map_or(stated != found, |(stated, found)| !stated.matches(found))
        };
        let found = found.map_or("-1".to_owned(), |cost| cost.to_string());
        let problem = if self.problem.is_numbered() {
            format!("for problem {} ", self.problem)
        } else {
            String::new()
        };
        let statement = |said: String| Statement {
            who: "the file".to_owned(),
            said,
            fault: Some(Fault::InTheFile(format!("{problem}the strategies' answer is {found}"))),
        };
        let shortest = case.shortest.filter(|shortest| differs(self.problem.answer(shortest.0)));
        let expected = case.expected.filter(|&number| {
            number < -1 || differs(number.try_into().ok().map(PrintedCost::whole))
        });
        let said = shortest.map(|shortest| format!("shortest: {shortest}")).into_iter();
        said.chain(expected.map(|number| format!("{number}, below the board or in its .out file")))
            .map(statement)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::question::Moves;
    use crate::search::Status;

    static MARBLES: std::sync::LazyLock<Domain> =
        std::sync::LazyLock::new(|| Domain::of(&crate::strategies::registry()));

    /// Won in two moves, by RD.
    fn case() -> Case<AnyInstance> {
        AnyInstance::new(
            "#######\n#R.B..#\n####O##\n#######".parse::<crate::puzzle::Board>().unwrap(),
        )
        .into()
    }

    fn promise_of(who: &str) -> Promise {
        match who {
            "within-2" => Promise::within(2.0),
            "may-miss" => Promise::ANY_PATH.incomplete(),
            _ => Promise::SHORTEST,
        }
    }

    fn check(checker: &Checker, outcomes: &[(&str, Outcome)]) -> Result<Agreement, Vec<String>> {
        let claims: Vec<_> = outcomes
            .iter()
            .map(|(who, outcome)| Claim { who, outcome, promise: promise_of(who) })
            .collect();
        checker
            .check(&case(), &claims, &|| false)
            .map_err(|found| found.wrong_contestants().map(String::from).collect())
    }

    fn length(moves: u32) -> Outcome {
        Outcome::of_length(Moves(moves))
    }

    #[test]
    fn a_number_without_a_path_is_held_to_the_witness() {
        let checker = Checker::new(&MARBLES, Problem::FEWEST, Budget::default());
        let right = Agreement { checked: true, least_cost: Some(Moves(2).into()) };
        assert_eq!(check(&checker, &[("a", length(2))]), Ok(right));
        for wrong in [
            length(0),
            length(1),
            length(3),
            length(11),
            Outcome::from(Status::Solved),
            Outcome::from(Status::Unsolvable),
        ] {
            assert_eq!(check(&checker, &[("a", length(2)), ("b", wrong)]), Err(vec!["b".into()]));
        }
    }

    #[test]
    fn where_any_win_will_do_the_shortest_length_is_the_witnesses() {
        let checker = Checker::new(&MARBLES, Problem::ANY_WIN, Budget::default());
        let found = check(&checker, &[("a", length(7)), ("b", Outcome::from(Status::Solved))]);
        assert_eq!(found, Ok(Agreement { checked: true, least_cost: Some(Moves(2).into()) }));
    }

    #[test]
    fn each_is_held_to_its_own_promise() {
        let checker = Checker::new(&MARBLES, Problem::FEWEST, Budget::default());
        let right = Agreement { checked: true, least_cost: Some(Moves(2).into()) };
        assert_eq!(check(&checker, &[("within-2", length(4)), ("may-miss", length(9))]), Ok(right));
        assert_eq!(check(&checker, &[("may-miss", Outcome::from(Status::NotFound))]), Ok(right));
        for wrong in [
            length(5),
            length(1),
            Outcome::from(Status::Unsolvable),
            Outcome::from(Status::NotFound),
        ] {
            assert_eq!(check(&checker, &[("within-2", wrong)]), Err(vec!["within-2".into()]));
        }
    }

    #[test]
    fn two_searches_that_share_their_code_do_not_check_each_other() {
        let mut checker = Checker::new(&MARBLES, Problem::FEWEST, Budget::default());
        let claim = Claim { who: "bfs-bitset", outcome: &length(3), promise: Promise::SHORTEST };
        let found = checker.check(&case(), &[claim], &|| false).unwrap_err();
        assert!(found.to_string().contains("tuned (witness)"));
        checker.witness_budget.max_expanded = 0;
        let twins = [("bfs-hash", length(2)), ("bfs-bitset", length(2))];
        assert!(!check(&checker, &twins).unwrap().checked);
    }

    #[test]
    fn a_lone_answer_is_not_checked() {
        let mut checker = Checker::new(&MARBLES, Problem::FEWEST, Budget::default());
        checker.witness_budget.max_expanded = 0;
        assert!(!check(&checker, &[("a", length(2))]).unwrap().checked);
        // A contestant with a witness's name is no witness.
        assert!(!check(&checker, &[("a", length(2)), ("tuned", length(2))]).unwrap().checked);
        assert_eq!(check(&checker, &[("a", length(2)), ("b", length(3))]), Err(vec![]));
        assert!(
            !check(&checker, &[("within-2", length(2)), ("may-miss", length(2))]).unwrap().checked
        );
    }
}
