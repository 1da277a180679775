//! The table of a sweep, with a row for each value.

use super::{Column, Table, TableCell, columns_that_fit};
use crate::compare::sweep::{Dimension, SweepResults};
use crate::compare::{Standing, Summary};
use crate::sort::Sort;
use crate::stats::units;

impl SweepResults<'_> {
    /// With every column that applies.
    pub fn table(&self, hot: bool) -> Table {
        self.table_of(&self.columns_that_fit(hot, |_| true), hot)
    }

    /// A sweep of several workloads has a column for each strategy, so it shows only the first figure
    /// among `columns`, or else the time.
    pub fn table_of(&self, columns: &[Column], hot: bool) -> Table {
        let table = match self.standings[..] {
            [only] => self.by_parameters(only, columns, hot),
            _ => self.by_workload(columns),
        };
        let swept = units::listed(self.dimensions.iter().map(|dimension| dimension.name));
        let loop_note = if hot { " (hot loop)" } else { "" };
        Table { title: format!("{} by {swept} on {}{loop_note}", table.title, self.name), ..table }
    }

    pub fn columns_that_fit(&self, hot: bool, fits: impl Fn(&Table) -> bool) -> Vec<Column> {
        let [only] = self.standings[..] else { return Vec::new() };
        let may_miss = only.rows.iter().any(|row| !row.promise.is_complete());
        let wishes = [
            (Column::Missed, may_miss),
            (Column::Excess, only.has_inexact()),
            (Column::Finished, only.rows.iter().any(|row| row.left() > 0)),
            (Column::RatioInterval, true),
            (Column::Nodes, true),
            (Column::NodesRatio, true),
            (Column::NodesRatioInterval, true),
            (Column::ExcessInterval, only.has_inexact()),
            (Column::Memory, true),
        ];
        let needed = [Column::Strategy, Column::Time, Column::Ratio];
        columns_that_fit(&needed, &wishes, |columns| fits(&self.table_of(columns, hot)))
    }

    /// The workload's own table, in the order of the values.
    fn by_parameters(&self, standing: &Standing, columns: &[Column], hot: bool) -> Table {
        let mut table = standing.table_of(columns, hot);
        let mut rows: Vec<(&Summary, Vec<TableCell>)> =
            standing.rows.iter().zip(table.rows).collect();
        let places = |row: &Summary| -> Vec<Option<usize>> {
            self.dimensions
                .iter()
                .map(|along| along.place_of(standing.workload.setting(row.series, along.name)?))
                .collect()
        };
        let varies = |row: &Summary| places(row).iter().any(Option::is_some);
        rows.order_by_key(|(row, _)| (varies(row), row.series.label.name.clone(), places(row)));

        // Where one strategy has one parameter swept, the value is name enough.
        "Results".clone_into(&mut table.title);
        if let [along] = &self.dimensions[..]
            && let [curve] = &self.varying_curves(along)[..]
        {
            table.title.clone_from(&curve.name);
            along.name.clone_into(&mut table.headers[table.names]);
            for (row, cells) in &mut rows {
                if let Some(value) = standing
                    .workload
                    .setting(row.series, along.name)
                    .filter(|_| !row.series.has_own_text())
                {
                    let marks = standing.marks(row, columns);
                    cells[table.names].text = format!("{value}{marks}");
                }
            }
        }
        Table { rows: rows.into_iter().map(|(_, cells)| cells).collect(), ..table }
    }

    /// A row for each workload, and a column for each strategy.
    fn by_workload(&self, columns: &[Column]) -> Table {
        let figure = columns
            .iter()
            .copied()
            .find(|&column| column != Column::Strategy)
            .unwrap_or(Column::Time);
        let heading = figure.header(false, self.standings[0].workload.noun());
        let settings: Vec<&Dimension> =
            self.dimensions.iter().filter(|dimension| !dimension.is_parameter).collect();
        let mut strategies: Vec<&str> = Vec::new();
        for point in self.points() {
            if !strategies.contains(&point.row.strategy()) {
                strategies.push(point.row.strategy());
            }
        }
        let values = |standing: &Standing| -> Vec<String> {
            let value = |along: &&Dimension| {
                let own =
                    standing.workload.board_settings().iter().find(|(name, _)| name == along.name);
                own.map_or_else(String::new, |(_, value)| value.clone())
            };
            settings.iter().map(value).collect()
        };
        let mut standings = self.standings.clone();
        standings.order_by_key(|standing| {
            let places =
                settings.iter().zip(values(standing)).map(|(along, value)| along.place_of(&value));
            places.collect::<Vec<Option<usize>>>()
        });
        let row = |standing: &&Standing| {
            let first = standing.ranked().filter(|row| row.rank == Some(1)).map(Summary::strategy);
            let fastest = match first.collect::<Vec<&str>>()[..] {
                [] => "–",
                [only] => only,
                _ => "too close",
            };
            let figures = strategies.iter().map(|name| cell(standing, name, figure, columns));
            let words = values(standing).into_iter().chain([fastest.to_owned()]);
            words.map(TableCell::text).chain(figures).collect()
        };
        let headers = settings
            .iter()
            .map(|along| along.name)
            .chain(["fastest"])
            .chain(strategies.iter().copied());
        Table {
            title: units::capitalised(&heading),
            note: self.by_workload_note(standings[0], figure),
            headers: headers.map(String::from).collect(),
            names: settings.len().saturating_sub(1),
            rows: standings.iter().map(row).collect(),
        }
    }

    /// `first` is the workload of the table's first row.
    fn by_workload_note(&self, first: &Standing, figure: Column) -> String {
        let noun = first.workload.noun();
        let notes = [
            (
                figure.is_ratio(),
                format!("Ratios are against {}.", first.baseline.unwrap_or("the baseline")),
            ),
            (
                self.points().any(|point| point.row.left() > 0),
                format!("* It left {noun}s, so its figure is for the easier ones."),
            ),
            (
                self.standings.iter().any(|standing| standing.has_inexact()),
                "“Fastest” is among those that promise most and missed nothing.".to_owned(),
            ),
            (
                self.points().any(|point| point.row.series.preparation.is_some()),
                "Preparation is left out, and is in each workload's own table.".to_owned(),
            ),
        ];
        let notes: Vec<String> =
            notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
        notes.join(" ")
    }
}

fn cell(standing: &Standing, strategy: &str, figure: Column, shown: &[Column]) -> TableCell {
    let Some(row) = standing.summary(strategy) else { return TableCell::text("–") };
    let mut cell = figure.cell(standing, row, shown);
    cell.text.extend((row.left() > 0 && row.time.is_some()).then_some('*'));
    let has_missed = row.missed > 0 && figure != Column::Missed;
    cell.text.extend(has_missed.then(|| format!(" ({} missed)", units::count(row.missed))));
    cell
}
