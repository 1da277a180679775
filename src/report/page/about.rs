//! What a reader who has only the page needs to know of the strategies and the workloads.

use serde::Serialize;

use crate::files::shell_word;
use crate::question::{Goal, PrintedCost};
use crate::report::sections::palette;
use crate::run::{Run, Series, Workload};
use crate::stats::units;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StrategyRow {
    pub name: String,
    /// Its name without the user's label.
    id: String,
    /// The `id`, quoted for a shell.
    word: String,
    is_core: bool,
    /// Whether any copy of the program can replay it.
    is_built_in: bool,
    #[serde(skip)]
    pub idea: String,
    #[serde(skip)]
    pub colour: String,
}

pub fn strategies(run: &Run) -> Vec<StrategyRow> {
    let (puzzles, palette) = (run.puzzles(), palette(run));
    let strategy = |series: &Series| {
        let (label, id) = (&series.label, series.label.to_string());
        let identity = run.meta.contestants.iter().find(|identity| identity.name == id);
        let recorded =
            identity.map(|identity| identity.description.as_str()).filter(|text| !text.is_empty());
        let outside = identity.filter(|identity| identity.is_outside);
        // A user's strategy may have the name of a built-in one.
        let built_in = puzzles
            .iter()
            .find_map(|puzzle| puzzle.built_in(&label.name))
            .map(|own| own.description.as_str());
        let built_in = built_in.filter(|&own| {
            identity.is_none_or(|identity| !identity.is_own && !identity.is_outside)
                && recorded.is_none_or(|text| text == own)
        });
        let idea = match outside {
            Some(_) => "An outside program.".to_owned(),
            None => recorded.or(built_in).unwrap_or("The run has no description of it.").to_owned(),
        };
        StrategyRow {
            name: series.strategy.clone(),
            word: shell_word(&id),
            id,
            is_core: puzzles.iter().any(|puzzle| puzzle.is_core(series.name())),
            is_built_in: built_in.is_some(),
            idea,
            colour: format!("#{:06x}", palette.get(label).map_or(0, |style| style.rgb)),
        }
    };
    run.first_series().into_iter().map(strategy).collect()
}

/// Its boards: how many, from where, how large and how hard.
pub fn boards(workload: &Workload) -> String {
    let (plan, boards) = (&workload.plan, &workload.boards);
    let source = match &plan.corpus_description {
        Some(description) => format!("the built-in corpus {} ({description})", plan.corpus),
        None => plan.corpus.clone(),
    };
    let sample = plan
        .sampled_from
        .map_or_else(String::new, |all| format!(", evenly spaced among its {}", units::count(all)));
    let mut sentences =
        vec![format!("{} from {source}{sample}.", units::plural(boards.len(), workload.noun()))];

    let sizes = || boards.iter().map(|board| board.size).filter(|_| !workload.puzzle.is_external);
    let cells = |size: &crate::question::Size| size.rows * size.cols;
    if let Some((least, most)) = sizes().min_by_key(cells).zip(sizes().max_by_key(cells)) {
        let is_one_size = sizes().all(|size| size == least);
        sentences.push(if is_one_size {
            format!("Size {least}.")
        } else {
            format!("Sizes {least} to {most}.")
        });
    }
    let costs = || boards.iter().filter_map(|board| board.least_cost);
    let range = costs().min_by(PrintedCost::order).zip(costs().max_by(PrintedCost::order));
    sentences.extend(range.map(|(least, most)| {
        if workload.puzzle.has_unit_costs {
            format!("Their shortest known wins take {least} to {}.", most.in_words(true))
        } else {
            let [least, most] = [least, most].map(|cost| units::number(cost.value()));
            format!("Their cheapest known solutions cost {least} to {most}.")
        }
    }));
    let settings = workload
        .board_settings()
        .iter()
        .map(|(name, value)| format!("Generated with {name}={value}."));
    sentences.into_iter().chain(settings).collect::<Vec<String>>().join(" ")
}

pub fn problem(workload: &Workload) -> String {
    if workload.puzzle.is_external {
        return "It asks for the cost of a solution.".to_owned();
    }
    if !workload.puzzle.has_unit_costs {
        return "It asks for a path of the least cost.".to_owned();
    }
    let problem = workload.plan.problem;
    let question = problem.question();
    let goal = match question.goal {
        Goal::AnyWin => "whether there is any win",
        Goal::Shortest => "the fewest moves that win",
    };
    let limit = question
        .limit
        .map_or("with no limit".to_owned(), |limit| format!("within {}", limit.in_words()));
    let asker = if problem.is_numbered() { &format!("Problem {problem}") } else { "It" };
    format!("{asker} asks for {goal}, {limit}.")
}

pub fn budget(workload: &Workload, run: &Run) -> String {
    let budget = workload.plan.budget;
    if workload.is_of_programs() {
        let (seconds, memory) = (run.meta.settings.timeout, units::bytes(budget.max_memory as f64));
        return format!(
            "A program is stopped after {seconds} s of processor time, or at {memory} of memory."
        );
    }
    format!(
        "A strategy gives up on a board after {} expanded, {} of memory, or {} of recursion.",
        units::plural(budget.max_expanded, "state"),
        units::bytes(budget.max_memory as f64),
        units::plural(budget.max_depth, "level")
    )
}
