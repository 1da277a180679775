//! The style of each strategy, the same in every chart of a run.
//!
//! The colours are from the colour-blind safe sets of Okabe and Ito, and of Paul Tol. No two
//! strategies share both a marker and a dash, so greyscale loses nothing.

use crate::run::BuiltInStrategy;
use crate::search::Label;
use std::cmp::Ordering;

use super::charts::Chart;
use super::charts::style::Marker::{self, Bow, Cross, Disc, Polygon, Star};
use super::charts::style::{Dash, Style, style};
use crate::sort::Sort;

/// A run records which of these each built-in strategy has.
const PINNED: [Style; 21] = [
    style(0x00d5_5e00, Polygon(4, 45), &[]),
    style(0x0000_72b2, Disc, &[]),
    style(0x0000_9e73, Polygon(3, 0), &[]),
    style(0x00cc_79a7, Polygon(4, 0), &[]),
    style(0x00e6_9f00, Polygon(3, 180), &[5, 3]),
    style(0x0088_2255, Cross(45), &[12, 4]),
    style(0x0056_b4e9, Polygon(3, 90), &[12, 4, 3, 4]),
    style(0x0099_9933, Cross(0), &[2, 3]),
    style(0x0033_2288, Bow(90), &[18, 7]),
    style(0x00aa_4499, Star(4, 0), &[7, 3, 2, 3, 2, 3]),
    style(0x0077_7777, Polygon(3, 30), &[9, 8]),
    style(0x0000_0000, Star(5, 0), &[]),
    style(0x0044_aa99, Polygon(6, 0), &[14, 3, 2, 3]),
    style(0x0000_4488, Star(4, 45), &[6, 2]),
    style(0x0099_7700, Star(3, 180), &[10, 3, 3, 3]),
    style(0x00cc_6677, Bow(45), &[4, 4]),
    style(0x0066_aa11, Star(3, 90), &[16, 4, 6, 4]),
    style(0x00bb_5566, Polygon(5, 180), &[3, 3, 8, 3]),
    style(0x00ee_7733, Star(6, 30), &[11, 2]),
    style(0x0055_5555, Polygon(6, 30), &[6, 6, 2, 6]),
    style(0x00aa_0022, Polygon(5, 90), &[22, 3]),
];

/// No built-in strategy has any of these. Users' strategies get them first.
const SPARE_COLOURS: [u32; 8] = [
    0x00cc_3311,
    0x0011_7733,
    0x00ee_3377,
    0x0066_3300,
    0x0022_5555,
    0x0066_99cc,
    0x0088_44cc,
    0x0066_6633,
];
const SPARE_MARKERS: [Marker; 6] =
    [Polygon(5, 0), Bow(0), Star(6, 0), Star(3, 0), Bow(135), Star(5, 180)];
const SPARE_DASHES: [Dash; 5] = [&[20, 3, 6, 3], &[3, 7], &[8, 2], &[2, 2, 2, 8], &[14, 9]];

#[derive(Clone)]
pub struct Palette(Vec<(Label, Style)>);

/// What a name has in common with its variants: `beam` of `beam:width=8`, and `wa` of `wa-10`.
fn family(label: &Label) -> &str {
    let stem = label.name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_numbered = label.given.is_empty() && stem != label.name;
    if is_numbered { stem.trim_end_matches(['-', '_', '=']) } else { &label.name }
}

/// The numbers in its name and its values, by which a family is put in order.
fn numbers(label: &Label) -> Vec<f64> {
    let in_name = label.name.split(|c: char| !c.is_ascii_digit() && c != '.');
    let values = label.given.iter().map(|(_, value)| value.as_str());
    in_name.chain(values).filter_map(|part| part.parse().ok()).collect()
}

/// The colour from pale, at a `share` of 0, to dark at 1.
fn shade(rgb: u32, share: f64) -> u32 {
    let (target, weight) =
        if share < 0.5 { (255.0, 0.8 * (0.5 - share)) } else { (0.0, 1.1 * (share - 0.5)) };
    #[expect(clippy::cast_sign_loss, reason = "a mean of two channels is a channel")]
    let mixed = |channel: u8| (f64::from(channel) * (1.0 - weight) + target * weight) as u8;
    u32::from_be_bytes(rgb.to_be_bytes().map(mixed)) & 0x00ff_ffff
}

/// The first of the candidates that is used least.
fn least_used<T: Copy>(candidates: impl IntoIterator<Item = T>, uses: impl Fn(T) -> usize) -> T {
    candidates.into_iter().min_by_key(|&candidate| uses(candidate)).expect("there are candidates")
}

impl Palette {
    pub fn of(names: &[&Label], built_in: &[&BuiltInStrategy]) -> Self {
        let present =
            built_in.iter().filter(|own| names.iter().any(|name| family(name) == own.name));
        let pinned =
            present.filter_map(|own| Some((Label::plain(&own.name), *PINNED.get(own.style)?)));
        let mut palette = Self(pinned.collect());
        palette.add(names);
        palette
    }

    pub fn get(&self, name: &Label) -> Option<Style> {
        self.0.iter().find(|(other, _)| other == name).map(|(_, style)| *style)
    }

    /// Styles a chart's layers. Those of a sweep may have names that no contestant has.
    pub fn apply(&self, chart: &mut Chart) {
        let mut palette = self.clone();
        let names = chart.layers.iter().filter_map(|layer| layer.strategy.as_ref());
        palette.add(&names.collect::<Vec<&Label>>());
        for layer in &mut chart.layers {
            let style = layer.strategy.as_ref().and_then(|name| palette.get(name));
            layer.style = style.unwrap_or(layer.style);
        }
    }

    /// The members of a family get shades of one colour, and one dash while the markers last.
    fn add(&mut self, names: &[&Label]) {
        for &name in names {
            let is_new_member =
                |other: &&Label| family(other) == family(name) && self.get(other).is_none();
            let mut members: Vec<&Label> = names.iter().copied().filter(is_new_member).collect();
            members.order_by(|a, b| {
                let by_numbers = numbers(a).partial_cmp(&numbers(b)).unwrap_or(Ordering::Equal);
                by_numbers.then_with(|| a.to_string().cmp(&b.to_string()))
            });
            members.dedup();
            if members.is_empty() {
                continue;
            }
            let plain = Label::plain(family(name));
            let head = self.get(&plain).unwrap_or_else(|| self.new_family(&plain.name));
            members.retain(|member| **member != plain);
            for (place, member) in members.iter().enumerate() {
                let share =
                    if members.len() > 1 { place as f64 / (members.len() - 1) as f64 } else { 0.7 };
                let style = self.unused(shade(head.rgb, share), head.dash);
                self.0.push(((*member).clone(), style));
            }
        }
    }

    fn uses(&self, matches: impl Fn(&Style) -> bool) -> usize {
        self.0.iter().filter(|(_, style)| matches(style)).count()
    }

    /// The name picks among the free colours, so that it tends to look the same in every run.
    fn new_family(&mut self, name: &str) -> Style {
        let hash = name.bytes().fold(0usize, |hash, byte| (hash * 31 + usize::from(byte)) % 65_521);
        let spare = SPARE_COLOURS.into_iter().cycle().skip(hash % SPARE_COLOURS.len());
        let colours = spare.take(SPARE_COLOURS.len()).chain(PINNED.map(|style| style.rgb));
        let rgb = least_used(colours, |rgb| self.uses(|style| style.rgb == rgb));
        let dash = least_used(SPARE_DASHES, |dash| self.uses(|style| style.dash == dash));
        let style = self.unused(rgb, dash);
        self.0.push((Label::plain(name), style));
        style
    }

    /// A style with a marker and a dash that no other has. It keeps this dash if it can.
    fn unused(&self, rgb: u32, dash: Dash) -> Style {
        let markers = || SPARE_MARKERS.into_iter().chain(PINNED.map(|style| style.marker));
        let marker_for = |dash: Dash| {
            let is_free = |&marker: &Marker| {
                self.uses(|style| (style.marker, style.dash) == (marker, dash)) == 0
            };
            let marker = markers()
                .filter(is_free)
                .min_by_key(|&marker| self.uses(|style| style.marker == marker))?;
            Some(style(rgb, marker, dash))
        };
        let mut dashes =
            [dash].into_iter().chain(SPARE_DASHES).chain(PINNED.map(|style| style.dash));
        // Beyond some 370 strategies only the colour is left to tell them apart.
        dashes.find_map(marker_for).unwrap_or(style(rgb, Disc, dash))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn styles(names: &[String]) -> Vec<Style> {
        let label = |name: &String| match name.split([':', '=']).collect::<Vec<_>>()[..] {
            [name, key, value] => {
                Label { name: name.into(), given: vec![(key.into(), value.into())] }
            }
            _ => Label::plain(name),
        };
        let puzzle = crate::run::earlier_puzzle();
        let labels: Vec<_> = names.iter().map(label).collect();
        let palette = Palette::of(
            &labels.iter().collect::<Vec<_>>(),
            &puzzle.strategies.iter().collect::<Vec<_>>(),
        );
        labels.iter().map(|label| palette.get(label).unwrap()).collect()
    }

    #[test]
    fn every_built_in_strategy_has_its_own_colour_and_marker() {
        for (index, a) in PINNED.iter().enumerate() {
            assert!(PINNED[..index].iter().all(|b| a.rgb != b.rgb && a.marker != b.marker));
        }
    }

    #[test]
    fn any_24_differ_in_colour_and_in_greyscale() {
        let patterns: [fn(usize) -> String; 4] = [
            |number| format!("wa-{number}"),
            |number| format!("beam:width={number}"),
            |number| format!("{number}-mine"),
            |number| format!("family{}:k={}", ["a", "b", "c"][number % 3], number / 3),
        ];
        for pattern in patterns {
            for built_in in [0, 4, 16] {
                let own = (built_in..24).map(pattern);
                let names: Vec<_> = crate::run::earlier_puzzle().strategies[..built_in]
                    .iter()
                    .map(|own| own.name.clone())
                    .chain(own)
                    .collect();
                let styles = styles(&names);
                assert!(
                    styles.iter().zip(&PINNED[..built_in]).all(|(style, pinned)| style == pinned)
                );
                for (index, a) in styles.iter().enumerate() {
                    let differs =
                        |b: &Style| a.rgb != b.rgb && (a.marker, a.dash) != (b.marker, b.dash);
                    assert!(
                        styles[..index].iter().all(differs),
                        "{} among {names:?}",
                        names[index]
                    );
                }
            }
        }
    }

    #[test]
    fn a_family_has_one_dash_and_darkens_in_the_order_of_its_numbers() {
        let styles = styles(&["wa-10", "wa-1.5", "wa-2"].map(String::from));
        let lightness =
            |index: usize| styles[index].rgb.to_be_bytes().map(u32::from).iter().sum::<u32>();
        assert!(lightness(1) > lightness(2) && lightness(2) > lightness(0));
        assert!(styles.iter().all(|style| style.dash == styles[0].dash));
    }
}
