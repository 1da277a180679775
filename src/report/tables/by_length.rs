//! The textbook's table: nodes and the effective branching factor, by the length of the solution.

use super::{Table, TableCell};
use crate::compare::{Standing, Summary};
use crate::report::groups::{Group, Grouping, groups};
use crate::run::Workload;
use crate::stats::{self, units};

impl Standing<'_> {
    /// A row for each length, and a column for each strategy that counts its nodes. Where moves
    /// differ in cost the rows are least costs, and there is no branching factor.
    pub(crate) fn by_length_table(&self) -> Option<Table> {
        let (workload, noun) = (self.workload, self.workload.noun());
        let counted: Vec<&Summary> = (workload.series.iter())
            .filter_map(|series| self.summary(series.name()))
            .filter(|row| row.nodes.is_some())
            .collect();
        let row = |group: &Group| {
            let (least, most) = group.range?;
            let ends = if least == most { vec![least] } else { vec![least, most] };
            let ends: Vec<String> = ends.into_iter().map(units::count).collect();
            let first = [
                TableCell { text: ends.join("–"), value: group.x },
                TableCell::number(Some(group.boards.len() as f64), units::count, ""),
            ];
            Some(
                first
                    .into_iter()
                    .chain(counted.iter().map(|row| cell(workload, row, group)))
                    .collect(),
            )
        };
        let rows: Vec<Vec<TableCell>> =
            groups(workload, Grouping::by_solution(workload)).iter().filter_map(row).collect();
        rows.first().and(counted.first())?;

        let (heading, title, factor) = if workload.puzzle.has_unit_costs {
            let factor = " In brackets is the mean effective branching factor b*: that of a uniform tree which \
                is as deep as the solution, and has as many nodes below its root.";
            ("moves", "Nodes and effective branching factor by solution length", factor)
        } else {
            ("least cost", "Nodes by least cost", "")
        };
        let has_gaps = rows.iter().flat_map(|row| &row[1..]).any(|cell| cell.value.is_none());
        let gaps = has_gaps.then(|| format!("– marks one that did not finish all those {noun}s."));
        let notes = [
            Some(format!("Mean nodes expanded.{factor}")),
            self.nodes_note().map(String::from),
            gaps,
        ];
        let names = counted.iter().map(|row| row.strategy().to_owned());
        Some(Table {
            title: format!("{title} on {}", workload.name()),
            note: notes.into_iter().flatten().collect::<Vec<String>>().join(" "),
            headers: [heading.to_owned(), format!("{noun}s")].into_iter().chain(names).collect(),
            names: 0,
            rows,
        })
    }
}

/// A mean of only the boards that it finished would flatter it, so it needs them all.
fn cell(workload: &Workload, row: &Summary, group: &Group) -> TableCell {
    let nodes = |&board: &usize| {
        let record =
            Some(row.series.records[board]).filter(|record| record.status.is_finished())?;
        Some((record.nodes()? as f64, workload.boards[board].least_cost()?))
    };
    let Some(searches) = group.boards.iter().map(nodes).collect::<Option<Vec<(f64, f64)>>>() else {
        return TableCell::text("–");
    };
    let deep = searches.iter().filter(|&&(_, depth)| workload.puzzle.has_unit_costs && depth > 0.0);
    let factor = stats::mean(deep.map(|&(nodes, depth)| branching_factor(nodes, depth)));
    let factor = factor.map_or_else(String::new, |factor| format!(" ({})", units::number(factor)));
    let mean = stats::mean(searches.iter().map(|&(nodes, _)| nodes));
    TableCell::number(mean, |mean| units::number(mean) + &factor, "–")
}

/// That of a uniform tree of this depth with so many nodes below its root, found by bisection.
fn branching_factor(nodes: f64, depth: f64) -> f64 {
    // The last level alone has factor^depth nodes, which bounds the factor.
    let (mut low, mut high) = (0.0, nodes.powf(depth.recip()));
    for _ in 0..40 {
        let middle = f64::midpoint(low, high);
        let below_root = (0..depth as i32).fold(0.0, |sum, _| (sum + 1.0) * middle);
        if below_root < nodes { low = middle } else { high = middle }
    }
    high
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::fixture::{series, workload};

    #[test]
    fn the_branching_factor_is_the_textbooks() {
        let found = [(52.0, 5.0), (14.0, 3.0), (7.0, 7.0), (0.0, 2.0)]
            .map(|(nodes, depth)| format!("{:.2}", branching_factor(nodes, depth)));
        assert_eq!(found, ["1.92", "2.00", "1.00", "0.00"]);
    }

    #[test]
    fn a_length_that_was_left_has_no_figure() {
        let mut tree = series("tree", &[Some(1.0), Some(1.0), None]);
        tree.records[1].work.expanded = Some(12);
        let workload = workload("w", vec![series("line", &[Some(1.0); 3]), tree]);
        let table = Standing::of(&workload, None).by_length_table().unwrap();
        assert_eq!(table.headers, ["moves", "boards", "line", "tree"]);
        assert_eq!(
            table.texts().skip(1).collect::<Vec<_>>(),
            [["2", "1", "2.00 (1.00)", "12.0 (3.00)"], ["3", "1", "3.00 (1.00)", "–"]]
        );
    }
}
