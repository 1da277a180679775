//! The settings of a strategy: their names, types, defaults and ranges.

use std::fmt;
use std::ops::RangeInclusive;

use super::closest;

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
        let is_word = !self.name.is_empty()
            && self.name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-');
        if !is_word || ["size", "walls", "moves"].contains(&self.name) {
            return Some(format!(
                "{:?} cannot name a parameter; use one word, other than size, walls and moves",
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
}

impl Values {
    pub(super) fn defaults(parameters: &[Parameter]) -> Self {
        Self { parameters: parameters.to_vec(), given: vec![None; parameters.len()] }
    }

    /// The value of a parameter.
    ///
    /// # Panics
    /// When the strategy was registered with no parameter of this name.
    #[must_use]
    pub fn number(&self, name: &str) -> f64 {
        let found = self.all().find(|(other, _)| *other == name);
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

    pub(super) fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// The name and value of every parameter, in the order of declaration.
    pub(crate) fn all(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let values = self.parameters.iter().zip(&self.given);
        values.map(|(parameter, given)| (parameter.name, given.unwrap_or(parameter.default)))
    }

    /// The name and the value of each parameter that was given one.
    pub(super) fn given(&self) -> Vec<(String, String)> {
        let given = self.parameters.iter().zip(&self.given);
        given
            .filter_map(|(parameter, given)| {
                Some((parameter.name.to_owned(), (*given)?.to_string()))
            })
            .collect()
    }

    /// Gives a parameter its value, or says what is wrong with that.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let names = || self.parameters.iter().map(Parameter::name);
        let index =
            names().position(|other| other == name).ok_or_else(|| match self.parameters.len() {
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
