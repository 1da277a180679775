//! Sweeps: the values to try for a setting of the boards, or for a parameter of the strategies.
//!
//! Each combination of board settings is a workload. The values of a parameter are contestants
//! within each workload, so that they are timed together on the same boards.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

use super::BenchError;
use crate::corpus::Corpus;
use crate::monitor::Monitor;
use crate::puzzle::{AnyInstance, Case, Recipe};
use crate::question::Size;
use crate::search::{Domain, Variant, threads};

pub const BOARD_SETTINGS: [&str; 4] = ["terrain", "size", "walls", "moves"];
/// More contestants than this in one workload would fit no chart.
const MAX_CONTESTANTS: usize = 200;

/// The values for each name.
#[derive(Clone, Default, Deserialize)]
pub struct Sweep(pub BTreeMap<String, Vec<Value>>);

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "a swept value is a number, or text such as \"10x12\"")]
pub enum Value {
    Number(f64),
    Text(String),
}

/// Numbers are written one way, so that `0.20` and `0.2` are one value.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => match text.trim().parse::<f64>() {
                Ok(number) => number.fmt(f),
                Err(_) => text.trim().fmt(f),
            },
        }
    }
}

/// A name and a value for each board setting that is given.
pub type BoardSettings = Vec<(String, String)>;

impl Sweep {
    /// This sweep, with the values of `other` for the names that it has.
    pub fn overridden_by(&self, other: &Self) -> Self {
        let mut both = self.clone();
        both.0.extend(other.0.clone());
        both
    }

    /// The names that are not board settings.
    pub fn parameters(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|name| !BOARD_SETTINGS.contains(name))
    }

    pub fn has_board_settings(&self) -> bool {
        self.parameters().count() < self.0.len()
    }

    /// How many combinations of board settings there are.
    pub fn workloads(&self) -> usize {
        let counts = BOARD_SETTINGS.iter().filter_map(|&name| Some(self.0.get(name)?.len()));
        counts.fold(1, usize::saturating_mul)
    }

    fn values(&self, name: &str) -> Result<Vec<String>, BenchError> {
        let values: Vec<String> = self.0[name].iter().map(Value::to_string).collect();
        BenchError::require(!values.is_empty(), &format!("the sweep of `{name}` has no values"))?;
        let mut sorted: Vec<&str> = values.iter().map(String::as_str).collect();
        sorted.sort_unstable();
        match sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => {
                Err(BenchError::Invalid(format!("the sweep of `{name}` has {} twice", pair[0])))
            }
            None => Ok(values),
        }
    }

    /// Every combination of the board settings, the last changing fastest.
    pub fn board_settings(&self) -> Result<Vec<BoardSettings>, BenchError> {
        let mut combinations: Vec<BoardSettings> = vec![Vec::new()];
        for name in BOARD_SETTINGS.into_iter().filter(|&name| self.0.contains_key(name)) {
            let values = self.values(name)?;
            let with_each = |earlier: &BoardSettings| -> Vec<BoardSettings> {
                values
                    .iter()
                    .map(|value| [earlier.as_slice(), &[(name.to_owned(), value.clone())]].concat())
                    .collect()
            };
            combinations = combinations.iter().flat_map(with_each).collect();
        }
        Ok(combinations)
    }

    /// The strategies, each once for every combination of its swept parameters. A value that is
    /// part of a strategy's name stays as it is.
    pub fn expand(&self, mut variants: Vec<Variant>) -> Result<Vec<Variant>, BenchError> {
        for name in self.parameters() {
            let values = self.values(name)?;
            let mut expanded: Vec<Variant> = Vec::new();
            for variant in variants {
                if variant.leaves_open(name) {
                    for value in &values {
                        expanded.push(variant.with(name, value).map_err(BenchError::invalid)?);
                    }
                } else {
                    expanded.push(variant);
                }
            }
            let too_many = format!(
                "the sweep makes over {MAX_CONTESTANTS} contestants for one workload; sweep fewer values"
            );
            BenchError::require(expanded.len() <= MAX_CONTESTANTS, &too_many)?;
            variants = expanded;
        }
        Ok(variants)
    }
}

/// What `generate` would be asked for these settings.
pub fn recipe(
    settings: &BoardSettings,
    seed: u64,
    goal: Option<&str>,
) -> Result<Recipe, BenchError> {
    let mut recipe = Recipe { seed, goal: goal.map(String::from), ..Recipe::default() };
    for (name, value) in settings {
        let invalid = |advice: String| BenchError::Invalid(format!("{name}={value}: {advice}"));
        match name.as_str() {
            "size" => recipe.size = Some(Size::parse_or_side(value).map_err(invalid)?),
            "terrain" => recipe.terrain = Some(value.clone()),
            "moves" => recipe.length = Some(value.parse().map_err(invalid)?),
            _ => {
                let share = value.parse().ok().filter(|share| (0.0..=1.0).contains(share));
                recipe.walls =
                    Some(share.ok_or_else(|| {
                        invalid("write a share from 0 to 1, such as 0.2".to_owned())
                    })?);
            }
        }
    }
    Ok(recipe)
}

/// The first `count` boards of a recipe, made on all cores.
pub fn generate(
    name: &str,
    domain: &Domain,
    recipe: &Recipe,
    count: u64,
    monitor: &dyn Monitor,
) -> Result<Corpus<AnyInstance>, BenchError> {
    let together = domain.puzzle.generated_together;
    let group = |&number: &u64| {
        monitor.check()?;
        let boards = domain.generate(recipe, number);
        monitor.advance(together.min(count - number * together));
        boards.map_err(|error| BenchError::Invalid(format!("{name}: {error}")))
    };
    let numbers: Vec<u64> = (0..count.div_ceil(together)).collect();
    let boards = threads::try_map_on_all_cores(&numbers, group)?.into_iter().flatten();
    Ok(Corpus::new(name, boards.take(count as usize).map(Case::from).collect()))
}
