//! Reads queries: those of a Moving AI scenario, or those that stand below their map in one text.
//!
//! Comments and headings are skipped. A line of numbers is either read or refused, never dropped.

mod map;
mod query;

use std::sync::Arc;

use hashbrown::HashMap;
use map::NumberedLines;
use query::Query;

use super::{Grid, Map};
use crate::puzzle::{Case, ReadError, Source};
use crate::question::{PrintedCost, Shortest};

fn lines(text: &str) -> NumberedLines<'_> {
    let is_space = |c: char| c.is_whitespace() || "\u{feff}\u{200b}\u{1a}".contains(c);
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let numbered = (1usize..).zip(lines.map(|line| line.trim_matches(is_space)));
    let kept = numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    kept.collect::<Vec<(usize, &str)>>().into_iter().peekable()
}

/// Whether a text has a line that is meant as a query, and starts as a file of queries does.
pub fn may_hold_a_query(text: &str) -> bool {
    let is_start = |line: &str| {
        line.starts_with("version") || line.starts_with("map:") || map::header(line).is_some()
    };
    let mut lines = lines(text).map(|(_, line)| line);
    let first = lines.next().unwrap_or("");
    query::read(first).is_ok_and(|query| query.published.is_some())
        || is_start(&first.to_lowercase()) && lines.any(query::is_meant)
}

pub fn cases(text: &str, source: Source) -> Result<Vec<Case<Grid>>, ReadError> {
    let mut reader = GridParser { source, ..GridParser::default() };
    let mut lines = lines(text);
    while let Some(&(number, line)) = lines.peek() {
        if map::header(line).is_some() {
            let name = reader.map_name.take();
            let map = Arc::new(map::read(name.unwrap_or("map"), &mut lines)?);
            reader.maps.insert(name, Arc::clone(&map));
            reader.above = Some(map);
        } else {
            reader.take(line).map_err(|cause| ReadError::at(number, cause))?;
            lines.next();
        }
    }
    reader.finish()
}

pub fn lone_map(text: &str) -> Result<Map, ReadError> {
    map::read("map", &mut lines(text))
}

#[derive(Default)]
struct GridParser<'a> {
    source: Source<'a>,
    /// By the name that the text has for each. A map in the text may have none.
    maps: HashMap<Option<&'a str>, Arc<Map>>,
    above: Option<Arc<Map>>,
    /// What has been said of the next map, and of the next query.
    map_name: Option<&'a str>,
    name: Option<&'a str>,
    cases: Vec<Case<Grid>>,
    /// The index of each case that is a scenario's line, and the length on that line.
    lengths: Vec<(usize, PrintedCost)>,
}

impl<'a> GridParser<'a> {
    fn take(&mut self, line: &'a str) -> Result<(), String> {
        match line.split_once(':').map(|(label, value)| (label, value.trim())) {
            Some(("map", name)) => self.map_name = Some(name),
            Some(("name", name)) => self.name = Some(name),
            Some(("shortest", cost)) => {
                self.cases.last_mut().ok_or("this belongs below its query")?.shortest =
                    Some(cost.parse()?);
            }
            _ if query::is_meant(line) || line.starts_with(|c: char| c.is_ascii_digit()) => {
                self.add(&query::read(line)?)?;
            }
            _ if map::is_row(line) && self.cases.is_empty() && line.len() > 3 => {
                return Err(
                    "a map starts with four lines: `type octile`, `height N`, `width N` and `map`"
                        .to_owned(),
                );
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, query: &Query<'a>) -> Result<(), String> {
        let map = match query.map.or(self.map_name) {
            Some(name) => self.map_named(name)?,
            None => self.above.clone().ok_or("this query has no map above it")?,
        };
        if let Some((size, length)) = query.published {
            let own = map.size();
            if size != own {
                return Err(format!(
                    "it says that its map is {} wide and {} high, but that is {} wide and {} high",
                    size.cols, size.rows, own.cols, own.rows
                ));
            }
            self.lengths.push((self.cases.len(), length));
        }
        let name = self.name.take().unwrap_or_default().to_owned();
        self.cases.push(Case { name, ..Grid::new(&map, query.start, query.goal)?.into() });
        Ok(())
    }

    /// A map in the text overrides any file.
    fn map_named(&mut self, name: &'a str) -> Result<Arc<Map>, String> {
        if let Some(map) = self.maps.get(&Some(name)).or(self.maps.get(&None)) {
            return Ok(Arc::clone(map));
        }
        let text = self.source.map_text(name)?;
        let map = map::read(name, &mut lines(&text));
        let map = Arc::new(
            map.map_err(|error| format!("its map {name:?}: {}", error.unless_binary(&text)))?,
        );
        self.maps.insert(Some(name), Arc::clone(&map));
        Ok(map)
    }

    /// A scenario prints its lengths to so many decimals, or else to so many digits, and may drop the
    /// zeros at their ends. The lengths that have the most of each tell how many.
    fn finish(mut self) -> Result<Vec<Case<Grid>>, ReadError> {
        let most = |count: fn(PrintedCost) -> u32| {
            self.lengths.iter().map(|&(_, length)| count(length)).max().unwrap_or(0)
        };
        let (decimals, digits) =
            (most(PrintedCost::decimals), most(|length| length.whole_digits() + length.decimals()));
        for (index, length) in self.lengths {
            let case = &mut self.cases[index];
            let has_no_path = length.value() == 0.0 && case.board.start != case.board.goal;
            let length = length.padded(decimals.min(digits.saturating_sub(length.whole_digits())));
            case.shortest = Some(Shortest((!has_no_path).then_some(length)));
        }
        match (self.cases.is_empty(), self.above) {
            (true, Some(_)) => Err(ReadError::overall(
                "this is a map, with no query; give its scenario, the .scen file",
            )),
            (true, None) => Err(ReadError::overall("no query found")),
            (false, _) => Ok(self.cases),
        }
    }
}

/// The lines of the runner protocol. Each is a query, and may go on with the words of its map.
pub fn from_lines(lines: &[String]) -> Result<Vec<Grid>, String> {
    let mut text = String::new();
    for line in lines {
        let words: Vec<&str> = line.split_ascii_whitespace().collect();
        let (query, map) = words.split_at(words.len().min(5));
        if let [_, _, _, height, _, width, _, rows @ ..] = map {
            text.extend([
                "map: ",
                query[0],
                "\nheight ",
                height,
                "\nwidth ",
                width,
                "\nmap\n",
                &rows.join("\n"),
                "\n",
            ]);
        }
        text.extend([&query.join(" "), "\n"]);
    }
    let cases = if lines.is_empty() { Ok(Vec::new()) } else { cases(&text, Source::default()) };
    Ok(cases.map_err(|error| error.to_string())?.into_iter().map(|case| case.board).collect())
}
