//! A strategy by name, with a value for each of its parameters. It is the same for every puzzle.

use super::{About, Label, RegistryError, Values, closest};

#[derive(Clone)]
pub struct Variant {
    /// With the promise that goes with its values, once an [`Entry`](super::Entry) holds it.
    pub about: About,
    pub values: Values,
    /// False for a user's strategy or heuristic, whatever its name.
    pub is_built_in: bool,
}

impl Variant {
    /// The same strategy with this value for one of its parameters.
    pub fn with(&self, parameter: &str, value: &str) -> Result<Self, RegistryError> {
        let mut values = self.values.clone();
        values
            .set(parameter, value)
            .map_err(|cause| RegistryError::Parameter(self.name(), cause))?;
        let is_built_in = self.is_built_in && values.heuristic().is_none_or(|own| own.is_built_in);
        Ok(Self { about: self.about, values, is_built_in })
    }

    pub fn name(&self) -> &'static str {
        self.about.name
    }

    pub fn label(&self) -> Label {
        Label { name: self.name().to_owned(), given: self.values.given() }
    }

    pub fn has(&self, parameter: &str) -> bool {
        self.values.names().any(|name| name == parameter)
    }

    /// Whether it has this parameter, and no value was given for it.
    pub fn leaves_open(&self, parameter: &str) -> bool {
        self.has(parameter) && self.values.given().iter().all(|(name, _)| name != parameter)
    }

    /// Finds what a user means by a text such as `astar-weighted:weight=2`. A name that matches
    /// the whole text overrides that reading.
    pub fn resolve(known: &[&Self], text: &str) -> Result<Self, RegistryError> {
        let is_start = |variant: &&&Self| {
            text.strip_prefix(variant.name())
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(':'))
        };
        let found = known.iter().filter(is_start).max_by_key(|variant| variant.name().len());
        let &found =
            found.ok_or_else(|| Self::unknown(known, text.split(':').next().unwrap_or(text)))?;
        text[found.name().len()..].split(':').skip(1).try_fold(found.clone(), |variant, setting| {
            let (parameter, value) = setting.split_once('=').unwrap_or((setting, ""));
            variant.with(parameter, value)
        })
    }

    pub fn unknown(known: &[&Self], name: &str) -> RegistryError {
        let advice = closest(name, known.iter().map(|variant| variant.name()));
        RegistryError::Unknown(name.to_owned(), advice)
    }
}
