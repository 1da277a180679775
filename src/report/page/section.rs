//! The words and tables of one section, which depend on the strategies that are chosen.

use askama::Template;

use crate::compare::{Standing, Summary};
use crate::report::sections::Subject;
use crate::report::tables::Table;
use crate::report::{View, findings};

#[derive(Template)]
#[template(path = "report-section.html")]
pub struct SectionText {
    paragraphs: Vec<String>,
    /// They follow the first chart.
    tables: Vec<ShownTable>,
    /// It follows the last chart.
    by_length: Option<ShownTable>,
}

struct ShownTable {
    table: Table,
    /// For each row, the words that set it and those below it apart from those above.
    dividers: Vec<Option<String>>,
    highlighted: Option<usize>,
    /// Whether its last column compares each row with the one above.
    ends_with_verdict: bool,
}

impl From<Table> for ShownTable {
    fn from(table: Table) -> Self {
        Self {
            dividers: vec![None; table.rows.len()],
            highlighted: None,
            ends_with_verdict: false,
            table,
        }
    }
}

impl ShownTable {
    /// Of a table that has the standing's rows.
    fn by_promise(table: Table, standing: &Standing, view: &View) -> Self {
        let divider = |(place, row): (usize, &Summary)| {
            let is_first =
                standing.rows[..place].last().is_some_and(|above| above.promise != row.promise);
            is_first.then(|| format!("Ranked apart. Their promise: {}", row.promise))
        };
        Self {
            dividers: standing.rows.iter().enumerate().map(divider).collect(),
            highlighted: standing
                .rows
                .iter()
                .position(|row| view.highlight.contains(&row.series.strategy)),
            ends_with_verdict: false,
            table,
        }
    }

    fn class_of(&self, column: usize) -> &'static str {
        if column == self.table.names {
            "names"
        } else if self.ends_with_verdict && column + 1 == self.table.headers.len() {
            "verdict"
        } else {
            ""
        }
    }
}

impl SectionText {
    pub fn of(subject: Subject, view: &View, hot: bool) -> Self {
        match subject {
            Subject::Workload(standing) => {
                let tables = standing.tables_of_time_and_work(hot);
                let [time, work] =
                    tables.map(|table| ShownTable::by_promise(table, standing, view));
                Self {
                    paragraphs: vec![findings::outcome(standing)],
                    tables: vec![ShownTable { ends_with_verdict: true, ..time }, work],
                    by_length: standing.by_length_table().map(ShownTable::from),
                }
            }
            Subject::Sweep(sweep) => Self {
                paragraphs: findings::of_sweep(sweep),
                tables: vec![sweep.table(hot).into()],
                by_length: None,
            },
        }
    }
}
