//! Who is fastest over a whole run, in a sentence or two.

use std::cmp::Reverse;

use super::gap;
use crate::compare::{Standing, Summary};
use crate::sort::Sort;
use crate::stats::{Verdict, units};

/// The most winners to name.
const NAMED: usize = 3;

/// Says whether a strategy is in the running on a workload.
type Competes = fn(&Standing, &str) -> bool;

/// A workload that one strategy is shown to win.
struct Win<'a> {
    winner: &'a str,
    next: &'a str,
    /// How many times as fast as the next it is.
    lead: f64,
}

/// The ranked strategies that compete, and finished more than half of the boards.
fn field<'s, 'a>(standing: &'s Standing<'a>, competes: Competes) -> Vec<&'s Summary<'a>> {
    let did_most = |row: &Summary| 2 * row.finished > standing.workload.boards.len();
    standing.ranked().filter(|row| competes(standing, row.strategy()) && did_most(row)).collect()
}

/// `None` unless the first of the field is shown to beat all the others.
fn win<'a>(standing: &Standing<'a>, competes: Competes) -> Option<Win<'a>> {
    let field = field(standing, competes);
    let [first, rest @ ..] = &field[..] else { return None };
    let next = rest.first()?;
    let beats =
        |other: &&Summary| gap(first, other).is_some_and(|gap| gap.verdict() == Verdict::Slower);
    let lead = gap(first, next).filter(|_| rest.iter().all(beats))?.value;
    Some(Win { winner: first.strategy(), next: next.strategy(), lead })
}

/// `None` if no workload has a winner.
fn winners(standings: &[&Standing], competes: Competes) -> Option<String> {
    let mut wins: Vec<Win> =
        standings.iter().filter_map(|standing| win(standing, competes)).collect();
    wins.order_by_key(|win| win.winner);
    let mut by_winner: Vec<&[Win]> = wins.chunk_by(|a, b| a.winner == b.winner).collect();
    by_winner.order_by_key(|wins| Reverse(wins.len()));
    let (&most, others) = by_winner.split_first()?;

    let place = match standings {
        [only] => only.workload.name().to_owned(),
        _ if most.len() == standings.len() => "every workload".to_owned(),
        _ => format!("{} of {} workloads", most.len(), standings.len()),
    };
    let leads = || most.iter().map(|win| win.lead);
    let [least, greatest] = [leads().reduce(f64::min)?, leads().reduce(f64::max)?].map(units::lead);
    let lead = if least == greatest { least } else { format!("{least} to {greatest}") };
    let is_one_rival = most.iter().all(|win| win.next == most[0].next);
    let next =
        if is_one_rival { format!("the next, {}", most[0].next) } else { "the next".to_owned() };
    let mut sentences =
        vec![format!("{} is fastest on {place}, {lead} times as fast as {next}.", most[0].winner)];
    for wins in others.iter().take(NAMED - 1) {
        sentences.push(format!("{} is fastest on {}.", wins[0].winner, wins.len()));
    }
    let is_close = |standing: &&&Standing| {
        field(standing, competes).len() > 1 && win(standing, competes).is_none()
    };
    match standings.iter().filter(is_close).collect::<Vec<_>>()[..] {
        [] => {}
        [only] => sentences.push(format!("{} is too close to call.", only.workload.name())),
        ref close => sentences.push(format!("Another {} are too close to call.", close.len())),
    }
    Some(sentences.join(" "))
}

pub fn headline(standings: &[Standing]) -> String {
    let standings: Vec<&Standing> = standings.iter().collect();
    let rows = || standings.iter().flat_map(|standing| &standing.rows);
    let Some(finisher) = rows().find(|row| row.finished > 0) else {
        return "No strategy finished any board.".to_owned();
    };
    if rows().all(|row| row.strategy() == finisher.strategy()) {
        return format!("{} ran alone, so there is nothing to rank.", finisher.strategy());
    }
    winners(&standings, |_, _| true).unwrap_or_else(|| without_winner(&standings))
}

fn without_winner(standings: &[&Standing]) -> String {
    let ranked: Vec<Vec<&str>> = standings
        .iter()
        .map(|standing| standing.ranked().map(Summary::strategy).collect())
        .collect();
    match &ranked[0][..] {
        [only] if ranked.iter().all(|names| names == &[*only]) => {
            format!(
                "{only} has no ranked rival: the others promise less, left boards or were not timed."
            )
        }
        _ if standings.iter().any(|standing| standing.has_inexact()) => {
            "Of those that promise most, none is shown to be faster than all the others.".to_owned()
        }
        _ => "No strategy is shown to be faster than all the others.".to_owned(),
    }
}

/// The same question among the core four, where others were raced too.
pub(super) fn of_the_core(standings: &[&Standing]) -> Option<String> {
    let is_core: Competes = |standing, name| standing.workload.puzzle.is_core(name);
    standings
        .iter()
        .find(|standing| standing.rows.iter().any(|row| !is_core(standing, row.strategy())))?;
    Some(format!("Among the core strategies, {}", winners(standings, is_core)?))
}
