//! What `bench` prints of a class.

use std::fmt::Write;

use super::console::{narrow_columns, wrapped};
use crate::report::{Leaderboard, View};
use crate::run::Run;

/// The leaderboard, and for each who is not on it all that was seen. `None` for any other run.
pub fn summary(run: &Run) -> Option<String> {
    let board = Leaderboard::of(run, &View::default())?;
    let mut parts: Vec<String> = Vec::new();
    for out in board.disqualified {
        let mut text = format!("{} is disqualified. {}\n", out.name, out.reason);
        let lines = out.input.iter().chain(&out.cause).flat_map(|text| text.lines());
        lines.for_each(|line| writeln!(text, "  {line}").expect("a string takes any text"));
        parts.push(text);
    }
    for ranking in &board.rankings {
        let table = narrow_columns(&ranking.table.headers, ranking.table.texts(), 3);
        let notes: Vec<&str> =
            ranking.advice.iter().chain([&ranking.table.note]).map(String::as_str).collect();
        parts.push(format!(
            "{}\n{}\n{table}{}\n",
            ranking.table.title,
            wrapped(&ranking.headline),
            wrapped(&notes.join("\n"))
        ));
    }
    Some(parts.join("\n") + &run.verified().map(|sentence| sentence + "\n").unwrap_or_default())
}
