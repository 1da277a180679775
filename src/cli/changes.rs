//! Prints what `diff` and `ab` found.

use serde_json::{Value, json};

use super::Exit;
use super::console::{self, note, print};
use crate::compare::change::{Change, TimeChange};
use crate::compare::failures::Failure;
use crate::compare::gate::{Gate, GateResult};
use crate::report;
use crate::report::tables::{Table, TableCell};
use crate::stats::{Verdict, units};

/// The most changed answers to list for one strategy on one workload.
const LISTED: usize = 10;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ChangesFormat {
    Text,
    Markdown,
    Json,
}

#[derive(clap::Args)]
pub struct GateFlags {
    /// Exit 1 if time or work rose by more than this
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    fail_over: Option<f64>,
    /// The same for work alone, which is exact. It overrides --fail-over for work
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    fail_work_over: Option<f64>,
}

impl GateFlags {
    pub fn gate(&self) -> Gate {
        let share = |percent: Option<f64>| percent.map(|percent| percent / 100.0);
        Gate { time: share(self.fail_over), work: share(self.fail_work_over.or(self.fail_over)) }
    }
}

pub fn percent(text: &str) -> Result<f64, String> {
    let value = text.trim_end_matches('%').parse().ok();
    let value = value.filter(|value: &f64| value.is_finite() && *value >= 0.0);
    value.ok_or_else(|| "write a percentage from 0 up, such as 10".to_owned())
}

pub struct Findings<'a> {
    pub changes: &'a [Change],
    pub warnings: Vec<Failure>,
    pub gate: Gate,
    /// Times within this share of each other are equal.
    pub margin: f64,
    /// What the range beside a time means.
    pub range_note: &'a str,
    pub result: GateResult,
}

impl Findings<'_> {
    pub fn exit(&self) -> Exit {
        match self.result {
            GateResult::Pass => Exit::Fine,
            GateResult::Regression => Exit::Finding,
            GateResult::CannotTell => Exit::CannotTell,
        }
    }

    pub fn print(&self, format: ChangesFormat) -> std::io::Result<()> {
        match format {
            ChangesFormat::Json => print(format!("{:#}\n", self.json())),
            ChangesFormat::Markdown => {
                // Markdown is made to be shared, so a program's errors stay in the terminal.
                let errors = self.warnings.iter().filter(|warning| warning.cause.is_some());
                errors.for_each(|error| note(format!("warning: {}", error.with_cause())));
                let warnings =
                    self.warnings.iter().map(|warning| format!("Warning: {}", warning.sentence));
                let lines: Vec<String> = warnings.chain(self.changed_answers()).collect();
                print(
                    report::markdown::table(&self.table()) + &report::markdown::bullets(&lines, ""),
                )
            }
            ChangesFormat::Text => {
                self.warnings
                    .iter()
                    .for_each(|warning| note(format!("warning: {}", warning.with_cause())));
                print(console::table(&self.table(), 3))?;
                self.changed_answers().iter().try_for_each(|line| print(format!("{line}\n")))
            }
        }
    }

    fn table(&self) -> Table {
        let relative = self
            .changes
            .iter()
            .any(|change| change.time.as_ref().is_some_and(|time| time.gauge.is_some()));
        let mut headers = vec![
            "workload",
            "strategy",
            "verdict",
            "time, new/old",
            "expanded",
            "generated",
            "duplicates",
        ];
        headers.extend(relative.then_some("machine, going by"));
        let row = |change: &Change| {
            let work = change.work.map(|work| match work {
                None => "not measured".to_owned(),
                Some([old, new]) if old == new => "same".to_owned(),
                Some([old, new]) => format!("{} → {}", units::count(old), units::count(new)),
            });
            let time = change.time.as_ref().map_or_else(|| "–".to_owned(), time_text);
            let gauge = change.time.as_ref().and_then(|time| time.gauge.as_ref());
            let gauge = gauge.map(|gauge| format!("{} {:.3}×", gauge.strategy, gauge.ratio));
            let cells =
                [change.workload.clone(), change.strategy.clone(), self.verdict(change), time];
            let gauge = relative.then(|| gauge.unwrap_or_else(|| "–".to_owned()));
            cells.into_iter().chain(work).chain(gauge).map(TableCell::text).collect()
        };
        let undecided = self
            .changes
            .iter()
            .filter(|change| change.judge(self.gate) == GateResult::CannotTell)
            .count();
        let title = match self.result {
            GateResult::Regression => "Regression".to_owned(),
            GateResult::CannotTell => format!(
                "Cannot tell whether the limit was kept, in {undecided} of {}",
                units::plural(self.changes.len(), "row")
            ),
            GateResult::Pass if self.gate.time.is_some() => "No regression".to_owned(),
            GateResult::Pass if self.gate.is_set() => "No regression in work".to_owned(),
            GateResult::Pass => "No answer changed".to_owned(),
        };
        let limit = |kind: &str, share: Option<f64>| {
            share.map(|share| format!("{kind} may rise by {}%", percentage(share)))
        };
        let limits = [limit("time", self.gate.time), limit("work", self.gate.work)];
        let limits = units::listed(limits.iter().flatten().map(String::as_str));
        Table {
            title: if limits.is_empty() { title } else { format!("{title}: {limits}") },
            note: format!(
                "{} “Equal” means within {}.",
                self.range_note,
                units::percent(self.margin)
            ),
            headers: headers.into_iter().map(String::from).collect(),
            names: 1,
            rows: self.changes.iter().map(row).collect(),
        }
    }

    fn verdict(&self, change: &Change) -> String {
        let judgement = change.judge(self.gate);
        let speed = change.time.as_ref().map(|time| time.verdict(self.margin));
        let parts = [
            (judgement == GateResult::Regression).then(|| "REGRESSION".to_owned()),
            (!change.answers.is_empty()).then(|| "ANSWERS CHANGED".to_owned()),
            speed.as_ref().map(Verdict::to_string),
            (judgement == GateResult::CannotTell && speed != Some(Verdict::CannotTell))
                .then(|| "cannot tell if over the limit".to_owned()),
            (change.lost > 0).then(|| format!("{} no longer finished", change.lost)),
            (change.gained > 0).then(|| format!("{} newly finished", change.gained)),
        ];
        parts.into_iter().flatten().collect::<Vec<String>>().join(", ")
    }

    fn changed_answers(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for change in self.changes.iter().filter(|change| !change.answers.is_empty()) {
            let count = units::plural(change.answers.len(), "answer");
            lines.push(format!("{count} of {} changed on {}:", change.strategy, change.workload));
            lines.extend(change.answers.iter().take(LISTED).map(|line| format!("  {line}")));
        }
        lines
    }

    fn json(&self) -> Value {
        let change = |change: &Change| {
            let [expanded, generated, duplicates] =
                change.work.map(|work| work.map(|[old, new]| json!({"old": old, "new": new})));
            let time = change.time.as_ref().map(|time| {
                json!({
                    "ratio": time.ratio,
                    "low": time.interval.map(|interval| interval.low),
                    "high": time.interval.map(|interval| interval.high),
                    "relative_to": time.gauge.as_ref().map(|gauge| &gauge.strategy),
                    "relative_ratio": time.gauge.as_ref().map(|gauge| time.ratio / gauge.ratio),
                    "verdict": time.verdict(self.margin).to_string(),
                })
            });
            json!({
                "workload": change.workload,
                "strategy": change.strategy,
                "result": change.judge(self.gate),
                "changed_answers": change.answers,
                "no_longer_finished": change.lost,
                "newly_finished": change.gained,
                "expanded": expanded,
                "generated": generated,
                "duplicates": duplicates,
                "time": time,
            })
        };
        let changes: Vec<Value> = self.changes.iter().map(change).collect();
        let warnings: Vec<String> = self.warnings.iter().map(Failure::with_cause).collect();
        let [time, work] = [self.gate.time, self.gate.work].map(|share| share.map(percentage));
        json!({"result": self.result, "fail_over": time, "fail_work_over": work, "warnings": warnings, "changes": changes})
    }
}

/// As the user gave it, without the error of dividing by 100.
fn percentage(share: f64) -> f64 {
    (share * 1e10).round() / 1e8
}

fn time_text(time: &TimeChange) -> String {
    let digits = |value: f64| format!("{value:.3}");
    let interval = time.interval.map(|interval| format!(" [{}]", units::range(interval, digits)));
    format!("{}×{}", digits(time.ratio), interval.unwrap_or_default())
}
