//! An instance as a run holds it: a name, its text and some numbers.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use sha2::{Digest, Sha256};

use crate::contestant::hex;
use crate::question::{KnownMaps, MapFile, PrintedCost, Shortest, Size};

/// One board, position or query of a workload.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instance {
    pub(crate) name: String,
    #[serde(skip)]
    pub(crate) text: String,
    #[serde(skip)]
    pub(crate) map: Option<MapFile>,
    pub(crate) size: Size,
    /// What its file says: the rule that it tests, its least cost, and the judge's output.
    #[serde(skip)]
    pub(crate) rule: Option<String>,
    pub(crate) stated: Option<Shortest>,
    pub(crate) expected: Option<i64>,
    pub(crate) least_cost: Option<PrintedCost>,
    /// Whether its answer was proven, or came from two sources.
    pub(crate) checked: bool,
}

impl Instance {
    /// Its name, which no other instance of the workload has.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The instance as its puzzle writes and reads it.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The map that its text names, if it has one.
    #[must_use]
    pub fn map(&self) -> Option<&MapFile> {
        self.map.as_ref()
    }

    /// The cost of a cheapest win, if there is one and it is known. Where every move costs 1, that
    /// is the fewest moves.
    #[must_use]
    pub fn least_cost(&self) -> Option<f64> {
        self.least_cost.map(PrintedCost::value)
    }

    fn write(&self, file: &mut String) -> fmt::Result {
        writeln!(file, "name: {}", self.name)?;
        self.rule.iter().try_for_each(|rule| writeln!(file, "rule: {rule}"))?;
        file.push_str(&self.text);
        self.stated.iter().try_for_each(|stated| writeln!(file, "shortest: {stated}"))?;
        self.expected.iter().try_for_each(|number| writeln!(file, "answer: {number}"))?;
        writeln!(file)
    }

    /// Takes in a line of its part of the file. `None` if the line is damaged.
    fn add_line(&mut self, line: &str) -> Option<()> {
        match line.split_once(':').map(|(label, value)| (label, value.trim())) {
            Some(("rule", rule)) => self.rule = Some(rule.to_owned()),
            Some(("shortest", stated)) => {
                self.stated = Some(stated.parse().ok()?);
                self.least_cost = self.stated?.0;
            }
            Some(("answer", number)) => self.expected = Some(number.parse().ok()?),
            _ => self.text.extend([line, "\n"]),
        }
        Some(())
    }
}

/// Their maps, each once.
pub fn maps<'a>(instances: impl IntoIterator<Item = &'a Instance>) -> Vec<&'a MapFile> {
    let mut known = KnownMaps::default();
    instances.into_iter().filter_map(|instance| known.if_new(instance.map())).collect()
}

/// A workload's file in `boards/`. Its puzzle reads that as a corpus too. A `map:` line names the
/// map of the instances below it, which is a file beside this one.
pub fn to_file(instances: &[Instance]) -> String {
    let (mut file, mut map): (String, Option<&str>) = (String::new(), None);
    for instance in instances {
        let name = instance.map().map(|map| &**map.name());
        if let Some(name) = name.filter(|&name| map.replace(name) != Some(name)) {
            file.extend(["map: ", name, "\n"]);
        }
        instance.write(&mut file).expect("a string takes any text");
    }
    file
}

/// The instances of such a file, without their sizes. The error is the number of a damaged line.
pub fn from_file(file: &str, maps: &[MapFile]) -> Result<Vec<Instance>, usize> {
    let (mut instances, mut map): (Vec<Instance>, Option<MapFile>) = (Vec::new(), None);
    for (number, line) in (1usize..).zip(file.lines().map(str::trim_end)) {
        if let Some(name) = line.strip_prefix("name:") {
            instances.push(Instance {
                name: name.trim().to_owned(),
                map: map.clone(),
                ..Instance::default()
            });
        } else if let Some(name) = line.strip_prefix("map:").filter(|_| !maps.is_empty()) {
            map = Some(maps.iter().find(|map| **map.name() == *name.trim()).ok_or(number)?.clone());
        } else if !line.is_empty() {
            instances.last_mut().and_then(|instance| instance.add_line(line)).ok_or(number)?;
        }
    }
    Ok(instances)
}

/// The SHA-256 of their texts, one after another. Names and answers are left out.
pub fn corpus_hash(instances: &[Instance]) -> String {
    let mut hasher = Sha256::new();
    for instance in instances {
        hasher.update(&instance.text);
    }
    hex(&hasher.finalize())
}
