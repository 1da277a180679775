//! Times one workload: a warm-up, then seeded rounds with the strategies interleaved.

use super::pass::{Fault, Mode, pass};
use super::{Bench, Job, Refusal};
use crate::corpus::Rng;
use crate::run::{Control, Record, Sample, Status, Workload};
use crate::runner::Stopwatch;
use crate::stats;

/// The fewest rounds that even the slowest strategy gets.
const MIN_ROUNDS: u32 = 3;
/// The most passes that time each board on its own.
const BOARD_PASSES: u32 = 5;
/// A hot loop repeats a board for about this long, and at most this often.
const HOT_LOOP: (f64, u32) = (200_000.0, 200);

/// One strategy's place in the race.
#[derive(Clone)]
struct Lane {
    /// The index of its entry and of its series.
    strategy: usize,
    rounds: u32,
    /// How often a board is solved in a row: once, except in a hot run.
    repeats: u32,
    samples: Vec<Sample>,
    /// For each board of the workload, its times.
    board_times: Vec<Vec<f64>>,
    panicked: bool,
}

struct Race<'a> {
    bench: &'a Bench<'a>,
    clock: Stopwatch,
    job: &'a Job,
    workload: Workload,
    /// The order of the boards in the current round.
    order: Vec<usize>,
}

/// Fills in the times of a counted workload.
pub fn time(
    bench: &Bench,
    clock: Stopwatch,
    job: &Job,
    workload: Workload,
) -> Result<Workload, Refusal> {
    let rounds = bench.settings.rounds;
    bench.progress.begin(&format!("timing {}", job.plan.name), u64::from(rounds) + 1);
    let mut rng = Rng::new(bench.seed, 0);
    let mut race = Race { bench, clock, job, order: (0..workload.cases.len()).collect(), workload };
    rng.shuffle(&mut race.order);
    let mut lanes: Vec<Lane> = Vec::new();
    for strategy in 0..job.entries.len() {
        lanes.extend(race.warm_up(strategy)?);
    }
    bench.progress.step();

    let strategies = lanes.len();
    let is_baseline = |lane: &Lane| job.entries[lane.strategy].name() == bench.settings.baseline;
    let twin = lanes
        .iter()
        .filter(|lane| !lane.panicked)
        .max_by_key(|lane| (is_baseline(lane), lane.rounds));
    lanes.extend(twin.cloned());

    for round in 0..rounds {
        // A slow strategy's few rounds are spread evenly, so that all meet the same drift.
        let due =
            |share: u32| u64::from(round) * u64::from(share) % u64::from(rounds) < u64::from(share);
        let mut turns: Vec<usize> = (0..lanes.len()).collect();
        rng.shuffle(&mut turns);
        for turn in
            turns.iter().copied().filter(|&turn| due(lanes[turn].rounds)).collect::<Vec<usize>>()
        {
            // A new order for every pass, or the control would follow in its twin's tracks.
            rng.shuffle(&mut race.order);
            race.sample(&mut lanes[turn], round + 1)?;
        }
        for lane in lanes[..strategies]
            .iter_mut()
            .filter(|lane| due((lane.rounds / 4).clamp(1, BOARD_PASSES)))
        {
            rng.shuffle(&mut race.order);
            race.time_boards(lane)?;
        }
        bench.progress.step();
    }
    let twin = lanes.split_off(strategies).pop();
    Ok(race.finish(lanes, twin.as_ref()))
}

impl Race<'_> {
    /// The boards that a strategy finishes, in the current order.
    fn boards_of(&self, strategy: usize) -> Vec<usize> {
        let records = &self.workload.series[strategy].records;
        self.order.iter().copied().filter(|&index| records[index].status.is_finished()).collect()
    }

    /// The times of one pass, or none if the lane has panicked.
    fn pass(&self, lane: &mut Lane, mode: Mode) -> Result<Vec<f64>, Refusal> {
        self.bench.carry_on()?;
        if lane.panicked {
            return Ok(Vec::new());
        }
        let (entry, series) =
            (&self.job.entries[lane.strategy], &self.workload.series[lane.strategy]);
        match pass(
            self.job,
            entry,
            &series.records,
            &self.boards_of(lane.strategy),
            self.clock,
            mode,
        ) {
            Ok(times) => Ok(times),
            Err(Fault::Inconsistent(message)) => Err(Refusal::Inconsistent(message)),
            Err(Fault::Panicked) => {
                lane.panicked = true;
                Ok(Vec::new())
            }
        }
    }

    /// One pass that is not kept, except to decide how many rounds the strategy can afford.
    #[expect(clippy::cast_sign_loss, reason = "times are not negative")]
    fn warm_up(&self, strategy: usize) -> Result<Option<Lane>, Refusal> {
        let (settings, boards) = (&self.bench.settings, self.boards_of(strategy).len());
        if boards == 0 {
            return Ok(None);
        }
        let board_times = vec![Vec::new(); self.order.len()];
        let mut lane = Lane {
            strategy,
            rounds: 0,
            repeats: 1,
            samples: Vec::new(),
            board_times,
            panicked: false,
        };
        let pass_ns = self.pass(&mut lane, Mode::Whole)?.iter().sum::<f64>().max(1.0);
        if settings.hot {
            lane.repeats = ((HOT_LOOP.0 * boards as f64 / pass_ns) as u32).clamp(2, HOT_LOOP.1);
        }
        let affordable = (settings.seconds * 1e9 / (pass_ns * f64::from(lane.repeats))) as u32;
        lane.rounds = affordable.max(MIN_ROUNDS).min(settings.rounds);
        Ok(Some(lane))
    }

    #[expect(clippy::cast_sign_loss, reason = "times are not negative")]
    fn sample(&self, lane: &mut Lane, round: u32) -> Result<(), Refusal> {
        let mode =
            if self.bench.settings.hot { Mode::EachBoard(lane.repeats) } else { Mode::Whole };
        let total_ns = self.pass(lane, mode)?.iter().sum::<f64>().round() as u64;
        let boards = self.boards_of(lane.strategy).len() as u64;
        lane.samples.push(Sample { round: round.into(), boards, total_ns });
        Ok(())
    }

    fn time_boards(&self, lane: &mut Lane) -> Result<(), Refusal> {
        let times = self.pass(lane, Mode::EachBoard(lane.repeats))?;
        for (board, time) in self.boards_of(lane.strategy).into_iter().zip(times) {
            lane.board_times[board].push(time);
        }
        Ok(())
    }

    fn finish(mut self, lanes: Vec<Lane>, twin: Option<&Lane>) -> Workload {
        for lane in lanes {
            let twin = twin.filter(|twin| twin.strategy == lane.strategy);
            let series = &mut self.workload.series[lane.strategy];
            if lane.panicked || twin.is_some_and(|twin| twin.panicked) {
                // It finished these boards once, but cannot be relied on to.
                for record in series.records.iter_mut().filter(|record| record.status.is_finished())
                {
                    *record = Record { status: Status::Failed, moves: None, ..*record };
                }
                continue;
            }
            for (record, times) in series.records.iter_mut().zip(&lane.board_times) {
                record.time_ns = stats::median(times).map(f64::round);
            }
            if let Some(twin) = twin {
                let samples = [lane.samples.clone(), twin.samples.clone()];
                self.workload.control =
                    Some(Control { strategy: series.strategy.clone(), samples });
            }
            series.samples = lane.samples;
        }
        self.workload
    }
}
