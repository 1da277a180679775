//! The schedule on a simulated machine, whose clock, drift and stalls are the test's own.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::time::Duration;

use super::entrant::Entrant;
use super::racer::{Clock, Racer, Stopped};
use super::schedule::{RaceTimes, Schedule, Target};
use crate::monitor::NoMonitor;
use crate::rng::Rng;
use crate::runner::Slice;
use crate::stats::{Estimate, Timing, paired_ratio};

struct FakeMachine {
    now_ns: Cell<f64>,
    /// How many times slower than its best it is, at so many seconds.
    slowness: fn(f64) -> f64,
    /// The mean work between two stalls of 8 ms.
    stall_every_ns: f64,
    rng: RefCell<Rng>,
    log: RefCell<Vec<Slice>>,
}

impl FakeMachine {
    fn new(slowness: fn(f64) -> f64, stall_every_ns: f64) -> Self {
        let rng = RefCell::new(Rng::new(3, 0));
        Self { now_ns: Cell::new(0.0), slowness, stall_every_ns, rng, log: RefCell::default() }
    }

    fn quiet() -> Self {
        Self::new(|_| 1.0, f64::INFINITY)
    }

    fn work(&self, ns: f64) -> f64 {
        let mut rng = self.rng.borrow_mut();
        let stall = if rng.unit() < ns / self.stall_every_ns { 8e6 } else { 0.0 };
        let jitter = 1.0 + 0.02 * rng.exponential();
        let taken = ns * jitter * (self.slowness)(self.now_ns.get() / 1e9) + stall;
        self.now_ns.set(self.now_ns.get() + taken);
        taken
    }

    /// A racer whose 400 boards take `ns` on average.
    fn racer(&self, ns: f64) -> FakeRacer<'_> {
        FakeRacer {
            machine: self,
            ns,
            turns_left: usize::MAX,
            restarts: 0,
            growth_ns: 0.0,
            has_grown: false,
        }
    }

    fn race(&self, racers: &mut [FakeRacer], seconds: f64, target: Option<Target>) -> RaceTimes {
        let rounds = if target.is_some() { 10_000 } else { 60 };
        let (clock, monitor) = (self, &NoMonitor);
        let schedule =
            Schedule { rounds, seconds, hot: false, seed: 1, target, clock, monitor, stage: "" };
        schedule.run(racers.iter_mut().map(|racer| racer as &mut dyn Racer).collect()).unwrap()
    }
}

impl Clock for FakeMachine {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.now_ns.get() / 1e9)
    }
}

struct FakeRacer<'a> {
    machine: &'a FakeMachine,
    ns: f64,
    turns_left: usize,
    restarts: usize,
    /// What board 0 costs more the first time after a start, as when the heap must grow for it.
    growth_ns: f64,
    has_grown: bool,
}

impl Racer for FakeRacer<'_> {
    fn boards(&self) -> Vec<usize> {
        (0..400).collect()
    }

    fn work(&self, board: usize) -> Option<u64> {
        Some(1 + 2 * (board as u64 % 4))
    }

    fn time(&mut self, slice: &Slice) -> Result<Vec<f64>, Stopped> {
        self.turns_left = self.turns_left.checked_sub(1).ok_or(Stopped::Racer)?;
        self.machine.log.borrow_mut().push(slice.clone());
        let grows = slice.boards.contains(&0) && !std::mem::replace(&mut self.has_grown, true);
        let growth = |board: usize| if grows && board == 0 { self.growth_ns } else { 0.0 };
        let cost = |&board: &usize| self.ns * (0.25 + 0.5 * (board % 4) as f64) + growth(board);
        let costs = slice.boards.iter().map(cost);
        Ok(if slice.each_board {
            costs.map(|ns| self.machine.work(ns)).collect()
        } else {
            vec![self.machine.work(costs.sum())]
        })
    }

    fn counted_time(&self, _: usize) -> Duration {
        Duration::ZERO
    }

    fn warm_up(&self) -> Duration {
        Duration::ZERO
    }

    fn restart(&mut self) -> bool {
        (self.restarts, self.has_grown) = (self.restarts + 1, false);
        true
    }
}

fn ratio(top: &Timing, bottom: &Timing) -> Estimate {
    let value = top.ns_per_solve() / bottom.ns_per_solve();
    Estimate { value, timing: top.ratio_uncertainty(bottom), boards: None }
}

fn timing(times: &RaceTimes, racer: usize) -> &Timing {
    &times.racers[racer].as_ref().unwrap().timing
}

#[test]
fn a_known_ratio_survives_drift_and_stalls() {
    for (case, machine) in [
        ("quiet", FakeMachine::quiet()),
        ("heating up", FakeMachine::new(|seconds| 1.0 + 0.1 * seconds, f64::INFINITY)),
        (
            "a neighbour",
            FakeMachine::new(|seconds| 1.2 + 0.2 * (40.0 * seconds).sin().signum(), f64::INFINITY),
        ),
        ("busy", FakeMachine::new(|_| 1.0, 20e6)),
    ] {
        let times = machine.race(&mut [10e3, 25e3, 250e3].map(|ns| machine.racer(ns)), 1.0, None);
        assert!(timing(&times, 2).rounds() < 20 && timing(&times, 0).rounds() == 60);
        for (racer, truth) in [(1, 2.5), (2, 25.0)] {
            let found = ratio(timing(&times, racer), timing(&times, 0)).value;
            assert!((found / truth - 1.0).abs() < 0.02, "{case}: {found} for {truth}");
        }
    }
}

#[test]
fn a_slow_racer_solves_each_board_twice_and_meets_the_same_machine() {
    for (case, machine) in [
        ("heating up", FakeMachine::new(|seconds| 1.0 + 0.02 * seconds, f64::INFINITY)),
        (
            "a step",
            FakeMachine::new(|seconds| if seconds < 4.0 { 1.3 } else { 1.0 }, f64::INFINITY),
        ),
    ] {
        let times = machine.race(&mut [10e3, 10e6].map(|ns| machine.racer(ns)), 1.0, None);
        assert_eq!((times.blocks, timing(&times, 1).rounds()), (10, 2));
        let turns = machine.log.borrow().iter().filter(|slice| slice.boards == [3]).count();
        assert_eq!(turns, 2, "a long board has no warm-up");
        let found = ratio(timing(&times, 1), timing(&times, 0));
        let interval = found.timing_interval().unwrap();
        assert!((found.value / 1000.0 - 1.0).abs() < 0.02, "{case}: {found:?}");
        assert!(
            interval.low < 1000.0 && 1000.0 < interval.high && !interval.rough,
            "{case}: {interval:?}"
        );
    }
}

#[test]
fn the_warm_up_leaves_out_the_few_long_boards_at_the_end() {
    /// Each board takes twice as long as the one before: from 1 ns to 9 minutes.
    struct Doubling<'a>(&'a FakeMachine);
    impl Racer for Doubling<'_> {
        fn boards(&self) -> Vec<usize> {
            (0..40).collect()
        }

        fn work(&self, board: usize) -> Option<u64> {
            Some(1 << board)
        }

        fn time(&mut self, slice: &Slice) -> Result<Vec<f64>, Stopped> {
            Ok(slice.boards.iter().map(|board| self.0.work((1u64 << board) as f64)).collect())
        }

        fn counted_time(&self, _: usize) -> Duration {
            Duration::ZERO
        }

        fn warm_up(&self) -> Duration {
            Duration::ZERO
        }

        fn restart(&mut self) -> bool {
            false
        }
    }
    let machine = FakeMachine::quiet();
    Entrant::warmed_up(&mut Doubling(&machine), false, &machine, &mut Rng::new(1, 0)).unwrap();
    assert!(machine.now() < Duration::from_millis(100), "{:?}", machine.now());
}

#[test]
fn a_cost_that_follows_each_start_favours_neither_of_two_like_racers() {
    for seed in 1..=30 {
        let machine = FakeMachine::quiet();
        let mut racers = [(); 2].map(|()| FakeRacer { growth_ns: 4e6, ..machine.racer(45e3) });
        let (clock, monitor, target) = (&machine, &NoMonitor, Some(&(|_: &[_]| false) as Target));
        let schedule = Schedule {
            rounds: 10_000,
            seconds: 1.0,
            hot: false,
            seed,
            target,
            clock,
            monitor,
            stage: "",
        };
        let times =
            schedule.run(racers.iter_mut().map(|racer| racer as &mut dyn Racer).collect()).unwrap();
        let found = paired_ratio(timing(&times, 0), timing(&times, 1)).unwrap().value;
        assert!((found - 1.0).abs() < 0.02, "{found} with seed {seed}");
    }
}

#[test]
fn the_slowest_gets_five_rounds_if_they_are_cheap() {
    let machine = FakeMachine::quiet();
    let times = machine.race(&mut [10e3, 400e3].map(|ns| machine.racer(ns)), 0.2, None);
    assert_eq!(timing(&times, 1).rounds(), 5);
}

#[test]
fn slices_are_short_cover_every_board_and_differ_between_lanes() {
    let machine = FakeMachine::quiet();
    let mut racers = [10e3, 10e3].map(|ns| machine.racer(ns));
    let times = machine.race(&mut racers, 1.0, None);
    let timing = timing(&times, 0);
    assert_eq!((timing.boards(), timing.slices().len(), racers[0].restarts), (400, 2, 20));
    assert!(timing.slices().iter().all(|slice| (19e5..24e5).contains(&slice.nanoseconds[0])));
    for &(board, time) in &times.racers[0].as_ref().unwrap().boards {
        assert!((time / (2500.0 + 5000.0 * (board % 4) as f64) - 1.0).abs() < 0.1);
    }
    let log = machine.log.borrow();
    let turns = log.iter().filter(|slice| !slice.each_board);
    let distinct: BTreeSet<BTreeSet<_>> =
        turns.map(|slice| slice.boards.iter().collect()).collect();
    assert_eq!(distinct.len(), 4);
}

#[test]
fn the_times_of_boards_add_up_though_the_machine_was_slow_when_they_were_read() {
    let machine = FakeMachine::new(|seconds| if seconds < 0.5 { 1.3 } else { 1.0 }, 20e6);
    let times = machine.race(&mut [10e3, 40e3].map(|ns| machine.racer(ns)), 1.0, None);
    for racer in times.racers.iter().flatten() {
        let (sum, mean) =
            (racer.boards.iter().map(|(_, ns)| ns).sum::<f64>(), racer.timing.ns_per_solve());
        assert!((sum / 400.0 / mean - 1.0).abs() < 1e-3, "{sum} for a mean of {mean}");
        let error = |&(board, time): &(usize, f64)| {
            (time / mean / (0.25 + 0.5 * (board % 4) as f64) - 1.0).abs()
        };
        // A board may meet a stall in one pass, and the change of speed in another.
        let errors: Vec<_> = racer.boards.iter().map(error).filter(|&error| error > 0.1).collect();
        assert!(errors.len() <= 2 && errors.iter().all(|&error| error < 0.2), "{errors:?}");
    }
}

#[test]
fn the_others_go_on_when_a_lane_drops_out() {
    let machine = FakeMachine::quiet();
    let mut racers =
        [0, 100, usize::MAX].map(|turns_left| FakeRacer { turns_left, ..machine.racer(10e3) });
    let times = machine.race(&mut racers, 1.0, None);
    assert!(times.racers[0].is_none() && times.racers[1].is_none());
    assert_eq!(timing(&times, 2).rounds(), 60);
}

#[test]
fn a_race_to_a_target_ends_when_it_is_met_or_the_time_is_up() {
    let race = |precision: f64| {
        let reach = |timings: &[Option<Timing>]| {
            let [top, bottom] = [0, 1].map(|racer| timings[racer].as_ref().unwrap());
            ratio(top, bottom).timing_interval().unwrap().reach()
        };
        let machine = FakeMachine::quiet();
        let target = |timings: &[Option<Timing>]| reach(timings) <= precision;
        let times =
            machine.race(&mut [10e3, 20e3].map(|ns| machine.racer(ns)), 10.0, Some(&target));
        (machine.now().as_secs(), reach(&[0, 1].map(|racer| Some(timing(&times, racer).clone()))))
    };
    let (loose, tight, impossible) = (race(0.01), race(0.001), race(1e-9));
    assert!(loose.1 <= 0.01 && tight.1 <= 0.001 && loose.0 < tight.0, "{loose:?} {tight:?}");
    assert!(impossible.0 == 20 && impossible.1 > 1e-9, "{impossible:?}");
}

#[test]
fn a_solve_of_seconds_has_no_warm_up_and_two_rounds() {
    struct Slow<'a>(&'a FakeMachine, usize);
    impl Racer for Slow<'_> {
        fn boards(&self) -> Vec<usize> {
            vec![0]
        }

        fn work(&self, _: usize) -> Option<u64> {
            None
        }

        fn counted_time(&self, _: usize) -> Duration {
            Duration::from_secs(3)
        }

        fn time(&mut self, _: &Slice) -> Result<Vec<f64>, Stopped> {
            self.1 += 1;
            Ok(vec![self.0.work(3e9)])
        }

        fn warm_up(&self) -> Duration {
            Duration::ZERO
        }

        fn restart(&mut self) -> bool {
            true
        }
    }
    let machine = FakeMachine::quiet();
    let mut slow = Slow(&machine, 0);
    let schedule = Schedule {
        rounds: 60,
        seconds: 2.0,
        hot: false,
        seed: 1,
        target: None,
        clock: &machine,
        monitor: &crate::monitor::NoMonitor,
        stage: "",
    };
    let times = schedule.run(vec![&mut slow]).unwrap().racers.remove(0).unwrap();
    assert_eq!((slow.1, times.timing.rounds(), times.boards.len()), (2, 2, 1));
    assert!((times.boards[0].1 / 3e9 - 1.0).abs() < 0.05, "{:?}", times.boards);
}
