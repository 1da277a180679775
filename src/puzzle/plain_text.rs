//! A reader for any puzzle whose instances can be parsed one at a time.

use std::fmt::Display;
use std::str::FromStr;

use super::{Case, ReadError};

/// How the instances of a text are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each line is one. A line that starts with `#` is a comment.
    Lines,
    /// Each has several lines, and an empty line ends it.
    Blocks,
}

impl<P: FromStr<Err: Display>> Case<P> {
    /// A [`Puzzle::read`](super::Puzzle::read) for instances that can be parsed. It takes a `name:`
    /// line above an instance, and a `shortest:` line below it.
    pub fn parse_all(text: &str, layout: Layout) -> impl Iterator<Item = Result<Self, ReadError>> {
        ReadError::each(text, cases(text, layout))
    }
}

fn label(line: &str) -> Option<(&str, &str)> {
    let (label, value) = line.split_once(':')?;
    ["name", "shortest", "answer"].contains(&label.trim()).then(|| (label.trim(), value.trim()))
}

fn cases<P: FromStr<Err: Display>>(text: &str, layout: Layout) -> Result<Vec<Case<P>>, ReadError> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut lines = (1usize..).zip(lines.map(str::trim_end)).peekable();
    let (mut cases, mut name): (Vec<Case<P>>, &str) = (Vec::new(), "");
    while let Some((number, line)) = lines.next() {
        let error = |cause: &dyn Display| ReadError::at(number, cause.to_string());
        match (label(line), cases.last_mut()) {
            (Some(("name", value)), _) => name = value,
            (Some(("shortest", value)), Some(case)) => {
                case.shortest = Some(value.parse().map_err(|cause| error(&cause))?);
            }
            (Some((_, value)), Some(case)) => {
                case.expected = Some(value.parse().map_err(|cause| error(&cause))?);
            }
            (Some(_), None) => return Err(error(&"this belongs below its instance")),
            _ if line.is_empty()
                || layout == Layout::Lines && line.trim_start().starts_with('#') => {}
            _ => {
                let mut own: Vec<&str> =
                    vec![if layout == Layout::Lines { line.trim_start() } else { line }];
                let goes_on = |(_, line): &(usize, &str)| {
                    layout == Layout::Blocks && !line.is_empty() && label(line).is_none()
                };
                while let Some((_, line)) = lines.next_if(goes_on) {
                    own.push(line);
                }
                let place = if own.len() > 1 { "in the instance that starts here, " } else { "" };
                let instance: P =
                    own.join("\n").parse().map_err(|cause| error(&format!("{place}{cause}")))?;
                cases.push(Case { name: std::mem::take(&mut name).to_owned(), ..instance.into() });
            }
        }
    }
    if cases.is_empty() { Err(ReadError::overall("no instance found")) } else { Ok(cases) }
}

#[test]
fn labels_go_with_their_instances_and_errors_name_their_lines() {
    let read = |text: &str, layout| {
        let cases =
            Case::<String>::parse_all(text, layout).map(|case| case.map(|case| case.to_string()));
        cases.collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())
    };
    let text = "name: a\r\n # 1 \r\n2\r\nshortest: 4\r\n\r\n3";
    assert_eq!(read(text, Layout::Lines).unwrap(), ["name: a\n2\nshortest: 4\n", "3\n"]);
    assert_eq!(read(text, Layout::Blocks).unwrap(), ["name: a\n # 1\n2\nshortest: 4\n", "3\n"]);
    assert_eq!(read("# none", Layout::Lines).unwrap_err(), "no instance found");
    assert!(read("1\nshortest: x", Layout::Lines).unwrap_err().starts_with("line 2:"));
    let error = Case::<u8>::parse_all("1\n\nx", Layout::Lines).find_map(Result::err).unwrap();
    assert!(error.to_string().starts_with("line 3: invalid digit"));
}
