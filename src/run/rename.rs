//! Gives a run's contestants the names that a paper calls them by.

use std::sync::Arc;

use super::narrow::{NotInRun, require};
use super::{Run, Series};
use crate::search::{Hypothesis, Label};
use crate::sort::ordered;

#[derive(Debug, thiserror::Error)]
pub enum RenameError {
    #[error("the label `{0}` is not NAME=TEXT, where NAME is a strategy")]
    NoText(String),
    #[error("the label `{0}` names two strategies; give each a label of its own")]
    TwoNames(String),
    #[error("`{0}` has two labels")]
    TwoLabels(String),
    #[error(transparent)]
    NotInRun(#[from] NotInRun),
    #[error("two strategies would both be called `{0}`")]
    Clash(String),
}

/// Pairs of a name and its text. The name is a contestant's, or that of all a strategy's variants.
pub struct NewNames(Vec<(String, String)>);

impl NewNames {
    /// Each label is `NAME=TEXT`. Either may have `=` in it, so the longest name that fits is meant.
    pub fn parse(labels: &[String], run: &Run) -> Result<Self, RenameError> {
        let families = run.labels().into_iter().map(|label| label.name.as_str());
        let mut known: Vec<&str> = run.strategies();
        known.extend(families.filter(|family| !run.strategies().contains(family)));
        let parse = |label: &String| {
            let mut splits =
                label.rmatch_indices('=').map(|(at, _)| (&label[..at], label[at + 1..].trim()));
            let last = splits.clone().next();
            let (name, text) = (splits.find(|(name, _)| known.contains(name)).or(last))
                .filter(|(_, text)| !text.is_empty() && !known.contains(&label.as_str()))
                .ok_or_else(|| RenameError::NoText(label.clone()))?;
            require("strategy", &[name.to_owned()], &known)?;
            if known.iter().any(|other| text.replace(", ", ",").contains(&format!(",{other}="))) {
                return Err(RenameError::TwoNames(label.clone()));
            }
            Ok((name.to_owned(), text.to_owned()))
        };
        let mut names = Self(Vec::new());
        for parsed in labels.iter().map(parse) {
            let (name, text) = parsed?;
            if names.text_of(&name).is_some() {
                return Err(RenameError::TwoLabels(name));
            }
            names.0.push((name, text));
        }
        Ok(names)
    }

    fn text_of(&self, name: &str) -> Option<String> {
        self.0.iter().find(|(other, _)| other == name).map(|(_, text)| text.clone())
    }

    fn of(&self, series: &Series) -> Option<String> {
        self.text_of(series.name()).or_else(|| {
            Some(
                Label { name: self.text_of(&series.label.name)?, ..series.label.clone() }
                    .to_string(),
            )
        })
    }

    /// Renames the contestants wherever the run names them, and in `elsewhere`. Each keeps its
    /// label, and so its style.
    pub fn apply<'a>(
        &self,
        run: &'a mut Run,
        elsewhere: impl IntoIterator<Item = &'a mut String>,
    ) -> Result<(), RenameError> {
        let all = run.workloads.iter().flat_map(|workload| &workload.series);
        let changes: Vec<(String, String)> =
            all.filter_map(|series| Some((series.strategy.clone(), self.of(series)?))).collect();
        let renamed = |name: &str| {
            changes.iter().find(|(old, _)| old == name).map_or(name, |(_, new)| new).to_owned()
        };
        let after: Vec<String> = run.strategies().into_iter().map(renamed).collect();
        if let Some(index) = (0..after.len()).find(|&index| after[..index].contains(&after[index]))
        {
            return Err(RenameError::Clash(after[index].clone()));
        }

        run.meta.named = ordered(run.meta.named.iter().map(|name| renamed(name)));
        let mut names: Vec<&mut String> =
            elsewhere.into_iter().chain(&mut run.meta.settings.baseline).collect();
        for workload in &mut run.workloads {
            for series in &mut workload.series {
                series.family_text = self.text_of(&series.label.name).or(series.family_text.take());
                names.push(&mut series.strategy);
            }
            names.extend(workload.plan.ladder.iter_mut().map(|step| &mut step.strategy));
            names.extend(workload.plan.lesson.iter_mut().map(|lesson| &mut lesson.against));
            let puzzle = Arc::make_mut(&mut workload.puzzle);
            names.extend(puzzle.core.iter_mut().chain([&mut puzzle.baseline]));
            names.extend(puzzle.hypotheses.iter_mut().flat_map(|hypothesis| match hypothesis {
                Hypothesis::Faster { strategy, than: other, .. }
                | Hypothesis::Grows { strategy, unlike: other, .. } => [strategy, other],
            }));
        }
        for name in names {
            *name = renamed(name);
        }
        Ok(())
    }
}

#[test]
fn a_label_names_a_contestant_or_all_the_variants_of_a_strategy() {
    use super::fixture::{run, series, variant, workload};

    let beam = |width| variant("beam", "width", width, &[Some(1.0)]);
    let field = vec![series("bfs-hash", &[Some(2.0)]), beam("1"), beam("2")];
    let renamed = |labels: &[&str]| {
        let mut run = run(vec![workload("w", field.clone())]);
        let labels: Vec<_> = labels.iter().map(ToString::to_string).collect();
        let result = NewNames::parse(&labels, &run).and_then(|names| names.apply(&mut run, []));
        let names = || {
            format!("{}; {}", run.strategies().join(", "), run.standings()[0].baseline().unwrap())
        };
        result.map_or_else(|error| error.to_string(), |()| names())
    };
    assert_eq!(
        renamed(&["bfs-hash=BFS", "beam=Beam", "beam:width=2=k = 2"]),
        "BFS, Beam:width=1, k = 2; BFS"
    );
    assert!(renamed(&["beam:width=3=Wide"]).contains("no strategy `beam:width=3`"));
    assert!(renamed(&["beam:width=1=bfs-hash"]).contains("both be called `bfs-hash`"));
    assert!(renamed(&["beam=B,bfs-hash=H"]).contains("names two"));
    assert!(renamed(&["beam=B", "beam=C"]).contains("has two labels"));
    for label in ["beam", "beam= ", "beam:width=1"] {
        assert!(renamed(&[label]).contains("is not NAME=TEXT"));
    }
}
