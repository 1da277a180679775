//! The sentence of a workload's lesson: each strategy against one, in the figures that matter.

use crate::compare::{Standing, Summary, compare, count_ratio};
use crate::run::{Aspect, Lesson, Record};
use crate::stats::{self, Sampled, Verdict, units};

/// `None` unless the workload has a lesson.
pub fn lesson(standing: &Standing) -> Option<String> {
    let Lesson { against, by, .. } = standing.workload.plan.lesson.as_ref()?;
    let workload = standing.workload;
    let of = |row: &Summary, other: &Summary| {
        let gap = compare(row.series, other.series)?;
        let phrases: Vec<String> =
            by.iter().filter_map(|&aspect| phrase(aspect, row, other, workload.noun())).collect();
        let part = if gap.boards < workload.boards.len() {
            format!(", on the {} that both finished", units::count(gap.boards))
        } else {
            String::new()
        };
        phrases.first()?;
        Some(format!(
            "{} {}{part}",
            row.strategy(),
            units::listed(phrases.iter().map(String::as_str))
        ))
    };
    let rows = workload.series.iter().filter(|series| series.name() != against);
    let rows = rows.filter_map(|series| standing.summary(series.name()));
    let clauses: Vec<String> = rows.filter_map(|row| of(row, standing.summary(against)?)).collect();
    Some(if clauses.is_empty() {
        format!(
            "Not measured: that needs {against}, and another strategy that finished the same {}s.",
            workload.noun()
        )
    } else {
        format!("On {}, against {against}, {}.", workload.puzzle.title, clauses.join("; "))
    })
}

fn phrase(aspect: Aspect, row: &Summary, other: &Summary, noun: &str) -> Option<String> {
    let counted = |count: fn(&Record) -> Option<u64>| count_ratio(row.series, other.series, count);
    let time = compare(row.series, other.series)?.time;
    Some(match aspect {
        Aspect::Nodes => {
            let said = compared(counted(Record::nodes)?, ["fewer", "as many"]);
            format!("expands {} nodes", said.as_deref().unwrap_or("about as many"))
        }
        Aspect::Memory => {
            let said = compared(counted(Record::peak_bytes)?, ["less", "as much"]);
            format!("holds {} memory", said.as_deref().unwrap_or("about as much"))
        }
        Aspect::Moves => {
            let said = compared(
                counted(|record| Some(record.moves().map_or(0, |moves| moves.0.into())))?,
                ["fewer", "as many"],
            );
            format!("makes {} moves", said.as_deref().unwrap_or("about as many"))
        }
        Aspect::Time => match time.verdict() {
            Verdict::Faster => format!("is {} times as fast", units::lead(time.value.recip())),
            Verdict::Slower => format!("takes {} times as long", units::lead(time.value)),
            Verdict::Equal => "is as fast".to_owned(),
            Verdict::CannotTell => "is too close to call in time".to_owned(),
        },
        Aspect::Cost => match row.mean_excess()? {
            0.0 => "finds a cheapest path each time".to_owned(),
            excess => format!("pays {} more than the least cost", units::percent(excess)),
        },
        Aspect::Preparation => preparation(row, other, time.verdict(), noun)?,
    })
}

/// Such as `40 times fewer` or `3.1% more`. `None` unless the ratio is shown to differ from 1.
fn compared(Sampled { value, interval }: Sampled, [less, as_much]: [&str; 2]) -> Option<String> {
    let is_shown = interval.is_none_or(|interval| interval.high < 1.0 || interval.low > 1.0);
    let percent = units::percent((value - 1.0).abs());
    (is_shown && value > 0.0 && percent != "0.0%").then(|| match value {
        ..0.5 => format!("{} times {less}", units::lead(value.recip())),
        ..1.0 => format!("{percent} {less}"),
        ..2.0 => format!("{percent} more"),
        _ => format!("{} times {as_much}", units::lead(value)),
    })
}

/// What it prepared beyond what the other did, and how soon its quicker solves make up for that.
fn preparation(row: &Summary, other: &Summary, time: Verdict, noun: &str) -> Option<String> {
    let own = row.series.preparation?.nanoseconds as f64;
    let extra = own - other.series.preparation.map_or(0.0, |cost| cost.nanoseconds as f64);
    let pairs = other.series.records.iter().zip(&row.series.records);
    let saving =
        stats::mean(pairs.filter_map(|(slow, quick)| Some(slow.time_ns()? - quick.time_ns()?)))?;
    let repaid = (time == Verdict::Faster && extra > 0.0 && saving > 0.0).then(|| {
        format!(
            ", which about {} such {noun}s repay",
            units::rough((extra / saving).max(2.0).ceil())
        )
    });
    Some(format!("first prepares for {}{}", units::time(own), repaid.unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Series;
    use crate::run::fixture::{series, workload};
    use crate::search::Preparation;

    fn said(by: &[Aspect], others: Vec<Series>) -> String {
        let mut workload =
            workload("w", [vec![series("plain", &[Some(1000.0); 4])], others].concat());
        let (title, chart, against) = (String::new(), String::new(), "plain".into());
        workload.plan.lesson = Some(Lesson { title, chart, against, by: by.into() });
        lesson(&Standing::of(&workload, None)).unwrap()
    }

    #[test]
    fn each_figure_follows_from_the_run() {
        let mut quick = series("quick", &[Some(200.0); 4]);
        quick.preparation = Some(Preparation { nanoseconds: 40_000, bytes: None });
        for record in &mut quick.records {
            (record.work.expanded, record.work.peak_bytes) = (Some(1), Some(130));
        }
        assert_eq!(
            said(&[Aspect::Nodes, Aspect::Memory, Aspect::Time, Aspect::Preparation], vec![quick]),
            "On marble escape, against plain, quick expands 2.5 times fewer nodes, holds 30.0% more memory, is 5 times as fast \
             and first prepares for 40.0 µs, which about 50 such boards repay."
        );
    }

    #[test]
    fn it_claims_no_lesson_that_the_run_does_not_show() {
        let same = series("same", &[Some(1000.0), Some(1000.0), None, None]);
        assert!(said(&[Aspect::Nodes, Aspect::Time], vec![same]).ends_with(
            "same expands about as many nodes and is as fast, on the 2 that both finished."
        ));
        assert!(said(&[Aspect::Time], Vec::new()).starts_with("Not measured"));
    }
}
