//! A class's run as a leaderboard: who is ranked where, and who is not and why.

use askama::Template;

use super::tables::{Table, TableCell, coverage};
use super::{View, markdown, page};
use crate::compare::{Standing, Summary};
use crate::contestant::MAX_UNFINISHED_IN_A_ROW;
use crate::run::{Disqualified, Run};
use crate::stats::units;

const HEADERS: [&str; 8] =
    ["rank", "submission", "language", "solved", "search", "start-up", "total", "memory"];

#[derive(Template)]
#[template(path = "leaderboard.html")]
pub struct Leaderboard<'a> {
    run: &'a Run,
    title: String,
    /// One for each workload.
    pub rankings: Vec<Ranking>,
    pub disqualified: &'a [Disqualified],
}

pub struct Ranking {
    pub headline: String,
    pub table: Table,
    /// Set if some searches are too quick to be told from their start-up.
    pub advice: Option<String>,
}

impl<'a> Leaderboard<'a> {
    /// `None` unless the run is of a class.
    pub fn of(run: &'a Run, view: &View) -> Option<Self> {
        let disqualified = &run.meta.class.as_ref()?.disqualified;
        let ranking = |standing: &Standing| Ranking::of(standing, run.meta.settings.timeout);
        let puzzle = run.puzzles().first().map(|puzzle| format!(": {}", puzzle.title));
        let title = view
            .title
            .clone()
            .unwrap_or_else(|| format!("Leaderboard{}", puzzle.unwrap_or_default()));
        Some(Self {
            run,
            title,
            rankings: run.standings().iter().map(ranking).collect(),
            disqualified,
        })
    }

    pub(super) fn html(&self) -> String {
        self.render().expect("rendering to a string succeeds")
    }

    pub fn markdown(&self) -> String {
        let mut text = format!("# {}\n\n", markdown::escaped(&self.title));
        for Ranking { headline, table, advice } in &self.rankings {
            let sentences: Vec<String> = [headline].into_iter().chain(advice).cloned().collect();
            text += &(markdown::table(table) + &markdown::bullets(&sentences, "") + "\n");
        }
        for out in self.disqualified {
            text += &(markdown::escaped(&format!("{} is disqualified. {}", out.name, out.reason))
                + "\n\n");
            text.extend(
                out.input
                    .iter()
                    .map(|input| format!("    {}\n\n", input.trim_end().replace('\n', "\n    "))),
            );
        }
        text + &markdown::warnings(self.run)
    }
}

impl Ranking {
    fn of(standing: &Standing, timeout: f64) -> Self {
        let workload = standing.workload;
        let lost: Vec<&str> = standing
            .rows
            .iter()
            .filter(|row| row.is_lost_in_start_up())
            .map(Summary::strategy)
            .collect();
        let advice = (!lost.is_empty()).then(|| {
            format!("Cannot tell how long the search of {} takes: it is lost in the start-up. Use harder instances to tell.", units::listed(lost))
        });
        let mut notes = vec![
            "Times are the mean processor time of a whole process. “Start-up” is what an empty program in that language \
             takes, and the ranks go by the “search”, which is the rest.".to_owned(),
        ];
        let rows: Vec<Vec<TableCell>> =
            standing.rows.iter().map(|row| cells(standing, row)).collect();
        if rows.iter().any(|row| row[0].text.starts_with('=')) {
            notes.push("= marks a group that the run cannot split into ranks.".to_owned());
        }
        if standing.rows.iter().any(Summary::left_boards) {
            notes.push(format!(
                "A solve may take {timeout} s and {}, and after {MAX_UNFINISHED_IN_A_ROW} failures in a row the rest are not tried. Those who solved fewer \
                 come last, and their times are for those alone.",
                units::bytes(workload.plan.budget.max_memory as f64)
            ));
        }
        notes.extend(workload.plan.goals.iter().map(|goal| format!("The goal is {goal}.")));
        let title = format!(
            "{}, {}",
            workload.name(),
            units::plural(workload.boards.len(), workload.noun())
        );
        let table = Table {
            title,
            note: notes.join(" "),
            headers: HEADERS.map(String::from).into(),
            names: 1,
            rows,
        };
        Self { headline: headline(standing), table, advice }
    }
}

fn headline(standing: &Standing) -> String {
    let first: Vec<&str> =
        standing.ranked().filter(|row| row.rank == Some(1)).map(Summary::strategy).collect();
    match (&first[..], standing.rows.len()) {
        ([], _) => "Nobody is first.".to_owned(),
        ([only], 1) => format!("{only} has no rival."),
        ([only], _) => format!("{only} is first."),
        _ => format!("Cannot tell which of {} is first.", units::listed(first)),
    }
}

/// One that left boards comes after the ranked ones, by how many it solved.
fn place(standing: &Standing, row: &Summary) -> String {
    if row.rank.is_some() || row.time.is_none() {
        return standing.rank_label(row);
    }
    let others = || standing.rows.iter().filter(|other| other.strategy() != row.strategy());
    let ahead =
        others().filter(|other| other.rank.is_some() || other.finished > row.finished).count();
    let is_shared = others().any(|other| other.rank.is_none() && other.finished == row.finished);
    format!("{}{}", if is_shared { "=" } else { "" }, ahead + 1)
}

fn cells(standing: &Standing, row: &Summary) -> Vec<TableCell> {
    let start_up = row.series.start_up;
    vec![
        TableCell::text(place(standing, row)),
        TableCell::text(row.strategy()),
        TableCell::text(start_up.map_or("–", |start_up| start_up.language.name())),
        TableCell::text(coverage(row)),
        if row.is_lost_in_start_up() {
            TableCell::text("cannot tell")
        } else {
            TableCell::number(row.search_ns(), units::time, "–")
        },
        TableCell::number(start_up.map(|start_up| start_up.nanoseconds), units::time, "–"),
        TableCell::number(row.ns_per_solve(), units::time, "–"),
        TableCell::number(row.mean_peak_bytes(), units::bytes, "not measured"),
    ]
}
