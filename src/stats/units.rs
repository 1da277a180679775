//! Numbers as people read them. Files keep plain numbers instead.

use super::{Estimate, Interval, Sampled};

/// Three significant digits, or whole numbers with commas from 1,000.
pub fn number(value: f64) -> String {
    match value.abs() {
        0.0 => "0".to_owned(),
        99.95.. => count(value.round()),
        size => {
            #[expect(clippy::cast_sign_loss, reason = "below 100, the logarithm is below 2")]
            let decimals = (2.0 - (size * 1.0005).log10().floor()) as usize;
            format!("{value:.decimals$}")
        }
    }
}

/// Two significant digits, as one would say them: `1`, `5.7`, `27,000`.
pub fn rough(value: f64) -> String {
    let rounded: f64 = format!("{value:.1e}").parse().unwrap_or(value);
    if rounded >= 10.0 { count(rounded) } else { rounded.to_string() }
}

/// The same for a factor above 1, unless two digits would make a narrow one 1, or 1.1.
pub fn lead(factor: f64) -> String {
    if factor < 1.15 { number(factor) } else { rough(factor) }
}

/// A whole number with commas between the thousands.
pub fn count(value: impl std::fmt::Display) -> String {
    let mut text = value.to_string();
    let first = usize::from(text.starts_with('-')) + 1;
    for at in (first..=text.len().saturating_sub(3)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// A count with its noun: `1 board`, `2,000 boards`.
pub fn plural(value: impl std::fmt::Display, noun: &str) -> String {
    let text = count(value);
    format!("{text} {noun}{}", if text == "1" { "" } else { "s" })
}

/// The word as it begins a sentence.
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The text with a full stop, unless it has an ending.
pub fn sentence(text: &str) -> String {
    format!("{text}{}", if text.ends_with(['.', '?', '!']) { "" } else { "." })
}

fn scaled(mut value: f64, units: [&str; 4]) -> String {
    let mut unit = 0;
    while value >= 999.5 && unit < 3 {
        value /= 1000.0;
        unit += 1;
    }
    format!("{} {}", number(value), units[unit])
}

pub fn time(ns: f64) -> String {
    scaled(ns, ["ns", "µs", "ms", "s"])
}

pub fn bytes(bytes: f64) -> String {
    scaled(bytes, ["B", "kB", "MB", "GB"])
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// `1.52× (1.49–1.55)`, with the interval for other boards. A rough one is `(~1.2–1.9)`. Without
/// one, the timing interval is given as `[1.51–1.53]`.
pub fn ratio(ratio: Estimate) -> String {
    // Three digits would round a tight interval just above 1 away.
    let is_tight = ratio.widest_interval().is_some_and(|interval| interval.reach() < 0.02);
    let digits = |value: f64| {
        if is_tight && (0.9..2.0).contains(&value) { format!("{value:.3}") } else { number(value) }
    };
    let interval = match (ratio.boards_interval(), ratio.timing_interval()) {
        (Some(interval), _) => format!(" ({})", range(interval, digits)),
        (None, Some(interval)) => format!(" [{}]", range(interval, digits)),
        (None, None) => String::new(),
    };
    format!("{}×{interval}", digits(ratio.value))
}

/// The same for a ratio of counts.
pub fn count_ratio(ratio: Sampled) -> String {
    with_range(number(ratio.value) + "×", ratio.interval, number)
}

/// `2.1% (1.6–2.7)`.
pub fn share(share: Sampled) -> String {
    with_range(percent(share.value), share.interval, |end| format!("{:.1}", 100.0 * end))
}

fn with_range(value: String, interval: Option<Interval>, format: fn(f64) -> String) -> String {
    interval
        .into_iter()
        .fold(value, |value, interval| format!("{value} ({})", range(interval, format)))
}

/// `1.49–1.55`, after a `~` if it is rough.
pub fn range(interval: Interval, format: impl Fn(f64) -> String) -> String {
    format!(
        "{}{}–{}",
        if interval.rough { "~" } else { "" },
        format(interval.low),
        format(interval.high)
    )
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.into_iter().collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

#[test]
fn rounds_to_three_digits() {
    let values = [0.0, 0.012_34, 1.0, 9.996, 99.96, 1_234_567.0, -123.0];
    assert_eq!(values.map(number), ["0", "0.0123", "1.00", "10.0", "100", "1,234,567", "-123"]);
    assert_eq!(
        [0.0123, 1.0, 5.67, 9.97, 26_757.0].map(rough),
        ["0.012", "1", "5.7", "10", "27,000"]
    );
    assert_eq!([999.4, 999.6, 2.5e12].map(time), ["999 ns", "1.00 µs", "2,500 s"]);
}
