//! Finds out, before a race, whether a contestant's times could be true.
//!
//! A race solves each board many times, and takes a runner's word for how long that took. So the
//! contestant is first given boards that it has never seen, and is watched with the harness's clock.
//! If there are no such boards, or it fails on them, a new start of it is given the workload's own.

use std::cmp::Reverse;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::{Duration, Instant};

use hashbrown::HashSet;

use super::Contest;
use crate::contestant::{Contestant, Stop, Task, Timer};
use crate::monitor::Monitor;
use crate::puzzle::{AnyInstance, Case};
use crate::question::{Goal, Moves, Problem, Question};
use crate::run::FalseTimes;
use crate::runner::{Slice, Stopwatch};
use crate::search::{Attempt, Domain};
use crate::sort::Sort;

/// The boards are the hardest of this many, among those that are won within so many moves. Any
/// search finishes those without a budget.
const CANDIDATES: u64 = 400;
const MOST_MOVES: Moves = Moves(8);
/// The hardest are each solved twice, and the others test the clock.
const SOLVED_TWICE: usize = 16;
const BOARDS: usize = SOLVED_TWICE + 64;
/// A board of the workload that takes longer is left out, if there are enough others.
const SLOW: Duration = Duration::from_millis(200);

/// The branch predictor and warm caches make a second solve up to about twice as quick.
const SUSPICIOUS_GAIN: f64 = 4.0;
/// A contestant is cleared if more than one board in so many shows no such gain. A compiler that is
/// warming up speeds up a few boards, and a cache all of them. Fewer boards cannot tell the two apart.
const ONE_IN: usize = 8;

/// A clock is cleared by a request that takes this long, and found false by one of ten times that.
const TELLING_NS: f64 = 20e6;
/// How much of a request's time a true clock reports, at the least and at the most.
const TRUE_SHARE: Range<f64> = 0.125..1.5;
/// Enough for a solve of a few nanoseconds to take that long.
const MOST_DOUBLINGS: u32 = 28;
/// A clock whose tick is this long cannot time a slice.
const COARSE_NS: u64 = 100_000;

/// Why the contestant's times would be false. `attempts` are its answers to the workload's `cases`,
/// of which it has finished at least one.
pub fn screen(
    contestant: &dyn Contestant,
    contest: &Contest,
    (cases, attempts): (&[Case<AnyInstance>], &[Attempt]),
    monitor: &dyn Monitor,
) -> Result<Option<FalseTimes>, Stop> {
    let identity = contestant.identity();
    let has_own_clock = identity.is_outside && !identity.reads_input_in_clock;
    let screen_on = |cases: &[Case<AnyInstance>], question: Question| {
        contest.budget.with_stack(question, || {
            let mut timer = contestant.timer(Task { question, ..contest.task(cases) }, monitor);
            Screening::new(&mut *timer, cases.len()).run(has_own_clock)
        })
    };
    // Under a higher limit, a depth-first search might never end.
    let asked = contest.problem.question();
    let limit =
        asked.limit.map(|limit| Problem::FEWEST.limit.map_or(limit, |usual| usual.min(limit)));
    let unseen = unseen_boards(&contest.domain, &cases[0].board);
    if unseen.len() == BOARDS {
        match screen_on(&unseen, Question { limit, ..asked }) {
            Err(Stop::Failure(_)) => {}
            found => return found,
        }
    }
    // A built-in strategy keeps no answers, and a program is started afresh for each board.
    if !identity.is_own || identity.is_program {
        return Ok(None);
    }
    screen_on(&finished_boards(cases, attempts), asked)
}

/// Each once, and the slowest first.
fn finished_boards(cases: &[Case<AnyInstance>], attempts: &[Attempt]) -> Vec<Case<AnyInstance>> {
    let mut finished: Vec<usize> =
        (0..cases.len()).filter(|&index| attempts[index].outcome.is_finished()).collect();
    finished.order_by_key(|&index| attempts[index].elapsed);
    let mut met: HashSet<String> = HashSet::new();
    finished.retain(|&index| met.insert(cases[index].board.line()));
    let quick = finished.partition_point(|&index| attempts[index].elapsed <= SLOW);
    finished.truncate(quick.max(SOLVED_TWICE + 1));
    finished.iter().rev().take(BOARDS).map(|&index| cases[index].clone()).collect()
}

/// New boards at each call, so that no cache has them, even one on disk.
fn unseen_boards(domain: &Domain, like: &AnyInstance) -> Vec<Case<AnyInstance>> {
    // The plainest witness, whose work says how hard a board is for most searches.
    let Some(solver) = domain.witnesses.last() else { return Vec::new() };
    let (seed, question) = (
        RandomState::new().hash_one(()),
        Question {
            goal: Goal::Shortest,
            limit: domain.puzzle.has_unit_costs.then_some(MOST_MOVES),
        },
    );
    let mut won: Vec<(u64, Case<AnyInstance>)> = Vec::new();
    let mut met: HashSet<String> = HashSet::new();
    let candidates = (0..CANDIDATES).filter_map(|number| like.easy_one(seed, number));
    for board in candidates.filter(|board| met.insert(board.line())) {
        let attempt = solver.solve(&board, question, domain.defaults.budget);
        won.extend(
            attempt.outcome.path().map(|_| (attempt.work.expanded.unwrap_or(0), board.into())),
        );
    }
    won.order_by_key(|(expanded, _)| Reverse(*expanded));
    won.into_iter().map(|(_, case)| case).take(BOARDS).collect()
}

struct Screening<'a> {
    timer: &'a mut dyn Timer,
    /// The boards that test the clock. Those before them are solved twice.
    for_clock: Range<usize>,
    /// Every time that the contestant has reported.
    readings: Vec<f64>,
}

impl<'a> Screening<'a> {
    fn new(timer: &'a mut dyn Timer, boards: usize) -> Self {
        Self { timer, for_clock: SOLVED_TWICE.min(boards - 1)..boards, readings: Vec::new() }
    }

    fn run(mut self, has_own_clock: bool) -> Result<Option<FalseTimes>, Stop> {
        // This starts the program, and loads what it needs.
        self.time(self.for_clock.start..self.for_clock.start + 1, 1)?;
        if has_own_clock && let Some(fault) = self.clock_fault()? {
            return Ok(Some(fault));
        }
        let remembers = self.remembers_boards()?;
        let is_coarse = has_own_clock && self.is_clock_coarse();
        Ok(is_coarse
            .then_some(FalseTimes::CoarseClock)
            .or(remembers.then_some(FalseTimes::RemembersBoards)))
    }

    /// The time that the contestant reports, and the time that passed.
    fn time(&mut self, boards: Range<usize>, repeats: usize) -> Result<(f64, f64), Stop> {
        let slice = Slice { boards: boards.collect(), repeats: repeats as u32, each_board: false };
        let start = Instant::now();
        let reported: f64 = self.timer.time(&slice)?.nanoseconds.iter().sum();
        let passed = start.elapsed().as_nanos() as f64;
        self.readings.push(reported);
        Ok((reported, passed))
    }

    /// Doubles the solves in a request until they take most of its time.
    fn clock_fault(&mut self) -> Result<Option<FalseTimes>, Stop> {
        let mut least_ns = f64::INFINITY;
        for solves in (0..MOST_DOUBLINGS).map(|doublings| 1usize << doublings) {
            let (first, boards) = (self.for_clock.start, solves.min(self.for_clock.len()));
            let (reported, passed) = self.time(first..first + boards, solves / boards)?;
            least_ns = least_ns.min(passed);
            let share = reported / passed;
            if passed >= TELLING_NS && TRUE_SHARE.contains(&share) {
                break;
            }
            if passed >= 10.0 * TELLING_NS.max(least_ns) {
                return Ok(if share >= TRUE_SHARE.end {
                    Some(FalseTimes::FastClock)
                } else {
                    (share / share_of_core() < TRUE_SHARE.start).then_some(FalseTimes::SlowClock)
                });
            }
        }
        Ok(None)
    }

    fn remembers_boards(&mut self) -> Result<bool, Stop> {
        let (boards, mut without_gain) = (self.for_clock.start, 0);
        for board in 0..boards {
            let (first, _) = self.time(board..board + 1, 1)?;
            let (second, _) = self.time(board..board + 1, 1)?;
            without_gain += usize::from(first <= SUSPICIOUS_GAIN * second);
            if without_gain * ONE_IN > boards {
                return Ok(false);
            }
        }
        Ok(boards >= ONE_IN)
    }

    /// Whether all the readings are whole numbers of one long tick, and some are of only a few.
    #[expect(clippy::cast_sign_loss, reason = "a reading is a whole number from 0 up")]
    fn is_clock_coarse(&self) -> bool {
        let readings = || self.readings.iter().map(|&reading| reading as u64);
        let tick = readings().fold(0, greatest_common_divisor);
        tick == 0 || tick >= COARSE_NS && readings().any(|reading| reading / tick < 100)
    }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// How much of the time a busy thread gets its core. A runner leaves the rest out of its times.
fn share_of_core() -> f64 {
    let start = Instant::now();
    let passed = || start.elapsed().as_nanos() as f64;
    let own = Stopwatch::calibrate().time_own_share(|| while passed() < 5.0 * TELLING_NS {});
    own / passed()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::runner::Timed;

    /// Takes a millisecond for each solve. `report` makes its reading of the nanoseconds that
    /// passed, the number of the request, and whether it has seen the boards.
    struct Fake {
        report: fn(f64, i32, bool) -> f64,
        requests: i32,
        seen: Vec<usize>,
    }

    impl Timer for Fake {
        fn time(&mut self, slice: &Slice) -> Result<Timed, Stop> {
            let start = Instant::now();
            std::thread::sleep(Duration::from_millis(slice.boards.len() as u64) * slice.repeats);
            let has_seen = slice.boards.iter().all(|board| self.seen.contains(board));
            self.seen.extend(&slice.boards);
            self.requests += 1;
            let reading = (self.report)(start.elapsed().as_nanos() as f64, self.requests, has_seen);
            Ok(Timed { nanoseconds: vec![reading.floor()], outcomes: Vec::new() })
        }

        fn restart(&mut self) -> bool {
            false
        }
    }

    fn screened(has_own_clock: bool, report: fn(f64, i32, bool) -> f64) -> Option<FalseTimes> {
        Screening::new(&mut Fake { report, requests: 0, seen: Vec::new() }, BOARDS)
            .run(has_own_clock)
            .unwrap()
    }

    #[test]
    fn a_clock_is_held_to_the_time_that_passed() {
        assert_eq!(screened(true, |ns, _, _| ns), None);
        assert_eq!(screened(true, |_, _, _| 0.0), Some(FalseTimes::SlowClock));
        assert_eq!(screened(true, |ns, _, _| ns / 1e3), Some(FalseTimes::SlowClock));
        assert_eq!(screened(true, |ns, _, _| ns * 3.0), Some(FalseTimes::FastClock));
        assert_eq!(
            screened(true, |ns, _, _| (ns / 1e6).floor() * 1e6),
            Some(FalseTimes::CoarseClock)
        );
    }

    #[test]
    fn a_cache_is_told_from_a_compiler_that_warms_up() {
        let cache = |_, _, has_seen| if has_seen { 100.0 } else { 3000.0 };
        assert_eq!(screened(false, cache), Some(FalseTimes::RemembersBoards));
        let warming_up = |_, request, _| 3000.0 + 1e12 / 10f64.powi(request);
        assert_eq!(screened(false, warming_up), None);
    }

    #[test]
    fn a_clock_needs_one_board_and_a_cache_nine() {
        let among = |boards, report: fn(f64, i32, bool) -> f64, has_own_clock| {
            let mut fake = Fake { report, requests: 0, seen: Vec::new() };
            Screening::new(&mut fake, boards).run(has_own_clock).unwrap()
        };
        assert_eq!(among(1, |ns, _, _| ns * 3.0, true), Some(FalseTimes::FastClock));
        let cache = |_, _, has_seen| if has_seen { 100.0 } else { 3000.0 };
        assert_eq!(among(9, cache, false), Some(FalseTimes::RemembersBoards));
        assert_eq!(among(8, cache, false), None);
    }

    #[test]
    fn there_are_always_enough_boards_and_never_the_same() {
        let domain = Domain::of(&crate::strategies::registry());
        let like = (domain.puzzle.mixed)(8, 1, 0).unwrap();
        let [first, second] = [(); 2].map(|()| unseen_boards(&domain, &like));
        assert!(first.len() == BOARDS && first[0].board.line() != second[0].board.line());
    }
}
