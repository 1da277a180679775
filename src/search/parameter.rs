//! The settings of a strategy: their names, types, defaults and ranges.

use std::fmt;
use std::ops::RangeInclusive;

use super::{HeuristicName, closest};

/// The parameter that chooses among a registry's heuristics.
pub const HEURISTIC: &str = "heuristic";

/// One setting of a strategy. See [`Registry::register_with`](super::Registry::register_with).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter {
    name: &'static str,
    description: &'static str,
    default: f64,
    least: f64,
    most: f64,
    is_whole: bool,
}

impl Parameter {
    /// A number that may have a fraction. Read it with [`Values::number`].
    #[must_use]
    pub const fn number(
        name: &'static str,
        description: &'static str,
        default: f64,
        range: RangeInclusive<f64>,
    ) -> Self {
        Self {
            name,
            description,
            default,
            least: *range.start(),
            most: *range.end(),
            is_whole: false,
        }
    }

    /// A whole number. Read it with [`Values::whole`].
    #[must_use]
    pub const fn whole(
        name: &'static str,
        description: &'static str,
        default: u32,
        range: RangeInclusive<u32>,
    ) -> Self {
        let (least, most) = (*range.start() as f64, *range.end() as f64);
        Self { name, description, default: default as f64, least, most, is_whole: true }
    }

    /// Its name in `strategy:name=value`, in `--sweep`, and after `param_` in CSV files.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// As the playground's controls need it.
    #[cfg(feature = "engine")]
    pub(crate) fn as_json(&self) -> serde_json::Value {
        let Self { name, description, default, least, most, is_whole } = self;
        serde_json::json!({
            "name": name, "description": description, "usual": default, "least": least, "most": most, "isWhole": is_whole,
        })
    }

    /// Why it cannot be declared like this, if it cannot.
    pub(super) fn fault(&self) -> Option<String> {
        if !super::registry::is_word(self.name)
            || ["size", "walls", "moves", "terrain"].contains(&self.name)
        {
            return Some(format!(
                "{:?} cannot name a parameter; use one word, other than size, walls, moves and terrain",
                self.name
            ));
        }
        (!self.allows(self.default))
            .then(|| format!("the default of `{}` is not {}", self.name, self.range()))
    }

    fn allows(&self, value: f64) -> bool {
        (self.least..=self.most).contains(&value) && (!self.is_whole || value.fract() == 0.0)
    }

    fn range(&self) -> String {
        format!(
            "a {}number from {} to {}",
            if self.is_whole { "whole " } else { "" },
            self.least,
            self.most
        )
    }
}

/// As `list` shows it.
impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}: {}; {}", self.name, self.default, self.description, self.range())
    }
}

/// A value for each parameter of one strategy.
#[derive(Clone, Debug, Default)]
pub struct Values {
    parameters: Vec<Parameter>,
    /// One for each. `None` is its default.
    given: Vec<Option<f64>>,
    /// Those that an informed strategy can take, the default first.
    pub(super) heuristics: Vec<HeuristicName>,
    given_heuristic: Option<usize>,
}

impl Values {
    pub(super) fn defaults(parameters: &[Parameter]) -> Self {
        Self {
            parameters: parameters.to_vec(),
            given: vec![None; parameters.len()],
            ..Self::default()
        }
    }

    /// The value of a parameter.
    ///
    /// # Panics
    /// When the strategy was registered with no parameter of this name.
    #[must_use]
    pub fn number(&self, name: &str) -> f64 {
        let found = self.numbers().find(|(other, _)| *other == name);
        found.unwrap_or_else(|| panic!("no parameter named `{name}` was registered")).1
    }

    /// The value of a [whole](Parameter::whole) parameter.
    ///
    /// # Panics
    /// As for [`Self::number`].
    #[must_use]
    #[expect(clippy::cast_sign_loss, reason = "the range of a whole parameter is not negative")]
    pub fn whole(&self, name: &str) -> u32 {
        self.number(name) as u32
    }

    pub(crate) fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    pub(crate) fn heuristics(&self) -> &[HeuristicName] {
        &self.heuristics
    }

    /// The place of its heuristic among those that it can take. It is 0 if it takes none.
    pub(super) fn heuristic_index(&self) -> usize {
        self.given_heuristic.unwrap_or(0)
    }

    pub(super) fn heuristic(&self) -> Option<HeuristicName> {
        self.heuristics.get(self.heuristic_index()).copied()
    }

    /// The name and value of every parameter, in the order of declaration. The heuristic is last.
    pub(crate) fn all(&self) -> Vec<(String, String)> {
        let numbers = self.numbers().map(|(name, value)| (name, value.to_string()));
        let heuristic = self.heuristic().map(|heuristic| (HEURISTIC, heuristic.name.to_owned()));
        numbers.chain(heuristic).map(|(name, value)| (name.to_owned(), value)).collect()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        self.parameters.iter().map(Parameter::name).chain(self.heuristic().map(|_| HEURISTIC))
    }

    fn numbers(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let values = self.parameters.iter().zip(&self.given);
        values.map(|(parameter, given)| (parameter.name, given.unwrap_or(parameter.default)))
    }

    /// The name and the value of each parameter that was given one.
    pub(super) fn given(&self) -> Vec<(String, String)> {
        let are_given =
            self.given.iter().map(Option::is_some).chain([self.given_heuristic.is_some()]);
        self.all()
            .into_iter()
            .zip(are_given)
            .filter_map(|(pair, is_given)| is_given.then_some(pair))
            .collect()
    }

    fn set_heuristic(&mut self, value: &str) -> Result<(), String> {
        let names = || self.heuristics.iter().map(|heuristic| heuristic.name);
        let index = names().position(|name| name == value).ok_or_else(|| {
            format!("no heuristic is named `{value}`; {}", closest(value, names()))
        })?;
        self.given_heuristic
            .replace(index)
            .map_or(Ok(()), |_| Err(format!("`{HEURISTIC}` is given twice")))
    }

    /// Gives a parameter its value, or says what is wrong with that.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        if name == HEURISTIC && !self.heuristics.is_empty() {
            return self.set_heuristic(value.trim());
        }
        let names = || self.names();
        let index =
            names().position(|other| other == name).ok_or_else(|| match names().count() {
                0 => "it has no parameters".to_owned(),
                _ => format!("it has no parameter `{name}`; {}", closest(name, names())),
            })?;
        let parameter = self.parameters[index];
        let advice = if value.contains("..") { "; a sweep takes a list such as 1,2,4" } else { "" };
        let refusal = || format!("`{name}` must be {}, not {value:?}{advice}", parameter.range());
        let value = value
            .trim()
            .parse()
            .ok()
            .filter(|&value| parameter.allows(value))
            .ok_or_else(refusal)?;
        self.given[index].replace(value).map_or(Ok(()), |_| Err(format!("`{name}` is given twice")))
    }
}
