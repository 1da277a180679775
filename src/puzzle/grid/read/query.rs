//! Reads one line that holds a query.

use crate::puzzle::Size;
use crate::question::PrintedCost;

pub struct Query<'a> {
    /// `None` for the map above.
    pub map: Option<&'a str>,
    pub start: [u64; 2],
    pub goal: [u64; 2],
    /// What a scenario's line says too: the size of the map, and the length of the path.
    pub published: Option<(Size, PrintedCost)>,
}

const FORMS: &str =
    "a scenario's line has 9: bucket, map, width, height, start x and y, goal x and y, and length";

/// Tabs or semicolons, as a spreadsheet saves them, leave room for spaces in a path, and for a decimal comma.
fn fields(line: &str) -> Vec<&str> {
    let split = |is_separator: fn(char) -> bool| -> Vec<&str> {
        let fields = line.split(is_separator).map(|field| field.trim().trim_matches('"'));
        fields.filter(|field| !field.is_empty()).collect()
    };
    let separators: [fn(char) -> bool; 2] = [|c| c == '\t' || c == ';', |c| c == ','];
    let mut tables = separators.into_iter().map(split);
    tables
        .find(|fields| fields.len() >= 9)
        .unwrap_or_else(|| split(|c| c.is_whitespace() || c == ',' || c == ';'))
}

/// Whether a line is meant as a query. Titles, headings and the version have at most two numbers.
pub fn is_meant(line: &str) -> bool {
    fields(line)
        .iter()
        .filter(|field| {
            field.starts_with(|c: char| c.is_ascii_digit())
                && field.replace(',', ".").parse::<f64>().is_ok()
        })
        .count()
        > 2
}

pub fn read(line: &str) -> Result<Query<'_>, String> {
    let whole = |field: &str| {
        field.parse::<u64>().map_err(|_| format!("{field:?} is not a whole number from 0 up"))
    };
    let (map, ends, published) = match fields(line)[..] {
        [a, b, c, d] => (None, [a, b, c, d], None),
        [map, a, b, c, d] => (Some(map), [a, b, c, d], None),
        [_, map, width, height, a, b, c, d, length] => {
            let size = Size { rows: whole(height)? as usize, cols: whole(width)? as usize };
            (Some(map), [a, b, c, d], Some((size, length.replacen(',', ".", 1).parse()?)))
        }
        ref other => return Err(format!("it has {} fields, and {FORMS}", other.len())),
    };
    let [start_x, start_y, goal_x, goal_y] = ends.map(whole);
    Ok(Query { map, start: [start_x?, start_y?], goal: [goal_x?, goal_y?], published })
}
