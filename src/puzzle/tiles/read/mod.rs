//! Reads positions as people write them: one to a line, as rows, or as a string of digits.
//!
//! Comments and prose are skipped. A line of numbers is either read or refused, never dropped.

mod block;
mod line;

use block::{Block, Listed};
use line::{Heading, Line};

use super::shape::check_size;
use super::{TileOrder, Tiles};
use crate::puzzle::{Case, ReadError, Size};
use crate::question::Shortest;

/// `chosen` is the goal that the user asked for.
pub fn cases(text: &str, chosen: Option<TileOrder>) -> Result<Vec<Case<Tiles>>, ReadError> {
    let mut reader =
        TilesParser { chosen, order: chosen.unwrap_or_default(), ..TilesParser::default() };
    let text = text.replace("\r\n", "\n");
    for (number, text) in (1usize..).zip(text.split(['\n', '\r'])) {
        let [first, second] = line::split(text).map_err(|word| {
            ReadError::at(
                number,
                format!("{:?} is not a tile; write the tiles as numbers with spaces between, and start a comment with #", word.chars().take(20).collect::<String>()),
            )
        })?;
        reader.take(number, first)?;
        if second != Line::Other {
            reader.take(number, second)?;
        }
    }
    reader.finish()
}

/// Whether a text has a line of several numbers, or of the digits of a board.
pub fn may_hold_a_position(text: &str) -> bool {
    let has_tiles = |line: &Line| matches!(line, Line::Numbers(words) if words.len() > 2 || words[0].len() == 9);
    let spoilt_or_tiles =
        |text: &str| line::split(text).map_or(true, |lines| lines.iter().any(has_tiles));
    text.replace('\0', "").lines().any(spoilt_or_tiles)
}

#[derive(Default)]
struct TilesParser {
    cases: Vec<Case<Tiles>>,
    chosen: Option<TileOrder>,
    order: TileOrder,
    /// The line that changed the goal, until a board follows it.
    unused_goal: Option<usize>,
    /// The lines of numbers that have not been made sense of yet.
    block: Option<Block>,
    /// What has been said of the next position.
    name: Option<String>,
    heading: Heading,
    size: Option<Size>,
    /// A number on a line of its own, and that line. It is a side, a board's number or a count.
    lone: Option<(i64, usize)>,
    /// The same, once it is known to be the count of the boards.
    count: Option<(i64, usize)>,
}

impl TilesParser {
    fn take(&mut self, number: usize, line: Line) -> Result<(), ReadError> {
        let error = |cause: &str| ReadError::at(number, cause);
        if let Line::Numbers(words) = line {
            return self.add_numbers(number, &words);
        }
        self.end_block()?;
        match line {
            Line::Name(name) => self.name = Some(name.to_owned()),
            Line::Heading(heading) => self.heading = heading,
            Line::Size(size) => self.size = Some(check_size(size).map_err(|cause| error(&cause))?),
            Line::Goal(name) => {
                let order = TileOrder::named(name)
                    .ok_or_else(|| error("the goal is blank-first or blank-last"))?;
                self.unused_goal = Some(number).filter(|_| order != self.order);
                self.order = self.agreed(order, number)?;
            }
            Line::Shortest(text) => {
                let text = if text == "-1" { "none" } else { text };
                let shortest = Shortest::parse_moves(text).map_err(|advice| error(&advice))?;
                self.last_case(number)?.shortest = Some(shortest);
            }
            Line::Answer(text) => {
                let answer =
                    text.parse().map_err(|_| error("an answer is a number of moves, or -1"))?;
                self.last_case(number)?.expected = Some(answer);
            }
            Line::Other | Line::Numbers(_) => {}
        }
        Ok(())
    }

    fn last_case(&mut self, line: usize) -> Result<&mut Case<Tiles>, ReadError> {
        self.cases.last_mut().ok_or_else(|| ReadError::at(line, "this belongs below its board"))
    }

    /// The file's goal, unless the user chose the other.
    fn agreed(&self, order: TileOrder, line: usize) -> Result<TileOrder, ReadError> {
        match self.chosen.filter(|&chosen| chosen != order) {
            Some(chosen) => Err(ReadError::at(
                line,
                format!("the file's goal is {}, not {}", order.name(), chosen.name()),
            )),
            None => Ok(order),
        }
    }

    fn add_numbers(&mut self, line: usize, words: &[&str]) -> Result<(), ReadError> {
        let numbers: Vec<i64> = match words {
            // No tile and no side has three digits.
            [digits] if digits.len() > 2 && !self.may_be_a_count(digits) => {
                digits.bytes().map(|digit| (digit - b'0').into()).collect()
            }
            _ => words.iter().map(|word| word.parse().unwrap_or(i64::MAX)).collect(),
        };
        if let Some(block) = self.block.as_mut().filter(|block| block.width == numbers.len()) {
            block.numbers.extend(numbers);
            return Ok(());
        }
        let above = self.block.as_ref().map(|block| (block.width, block.height()));
        self.end_block().map_err(|error| match above {
            Some((width @ 2..=8, 1..=4))
                if numbers.len() > 1 && width.abs_diff(numbers.len()) == 1 =>
            {
                let cause = format!(
                    "this row has {} numbers, and the one above {width}; write the blank as 0 or _",
                    numbers.len()
                );
                ReadError::at(line, cause)
            }
            _ => error,
        })?;
        self.block = Some(Block { line, width: numbers.len(), numbers });
        Ok(())
    }

    /// Such as 100 or 1000 at the top. The digits of a board are all different.
    fn may_be_a_count(&self, digits: &str) -> bool {
        let is_at_the_top = self.cases.is_empty() && self.block.is_none() && self.lone.is_none();
        is_at_the_top && digits.len() < 8 && digits.ends_with("00")
    }

    fn end_block(&mut self) -> Result<(), ReadError> {
        let Some(mut block) = self.block.take() else { return Ok(()) };
        let line = block.line;
        let as_size = |numbers: &[i64]| {
            let [rows, cols] = [0, 1].map(|at| usize::try_from(numbers[at]).unwrap_or(0));
            check_size(Size { rows, cols }).map_err(|cause| ReadError::at(line, cause))
        };
        match (block.width, block.height()) {
            (1, 1) => return self.add_lone(block.numbers[0], line),
            (2, 1) => return as_size(&block.numbers).map(|size| self.size = Some(size)),
            // The size of a board that is two wide looks like one of its rows.
            (2, height)
                if block.numbers[1] == 2
                    && usize::try_from(block.numbers[0]) == Ok(height - 1)
                    && block.positions(self.size).is_err() =>
            {
                self.size = Some(as_size(&block.numbers)?);
                block = Block { line: line + 1, width: 2, numbers: block.numbers.split_off(2) };
            }
            _ => {}
        }
        let heading = std::mem::take(&mut self.heading);
        let of_the_start =
            self.cases.last().filter(|_| heading.is_goal).map(|case| case.board.shape.size);
        for mut listed in block.positions(self.size.take().or(of_the_start))? {
            if heading.is_inverse {
                listed.tiles = inverse(&listed.tiles);
            }
            if heading.is_goal { self.set_goal(&listed)? } else { self.add_position(&listed)? }
        }
        Ok(())
    }

    fn add_lone(&mut self, number: i64, line: usize) -> Result<(), ReadError> {
        match self.lone.replace((number, line)) {
            Some(first) if self.cases.is_empty() && self.count.is_none() => {
                self.count = Some(first);
            }
            Some((_, line)) => return Err(stray(line)),
            None => {}
        }
        Ok(())
    }

    fn add_position(&mut self, listed: &Listed) -> Result<(), ReadError> {
        if let Some((number, line)) = self.lone.take() {
            let number_is = |other: usize| usize::try_from(number) == Ok(other);
            let is_side = number_is(listed.size.rows) && number_is(listed.size.cols);
            match self.cases.len() {
                before if is_side || number_is(before + 1) => {}
                0 if self.count.is_none() => self.count = Some((number, line)),
                _ => return Err(stray(line)),
            }
        }
        let board = Tiles::new(listed.size, &listed.tiles, self.order);
        let board = board.map_err(|cause| ReadError::at(listed.line, cause))?;
        self.unused_goal = None;
        let name = self.name.take().or(listed.number.map(|number| number.to_string()));
        self.cases.push(Case {
            name: name.unwrap_or_default(),
            shortest: listed.shortest,
            ..board.into()
        });
        Ok(())
    }

    /// A goal that is written out is that of the position above, or at the top that of all.
    fn set_goal(&mut self, goal: &Listed) -> Result<(), ReadError> {
        let order =
            TileOrder::ALL.into_iter().find(|order| order.tiles(goal.tiles.len()) == goal.tiles);
        let unusual = "the goal must have the tiles in order, with the blank first or last";
        self.order =
            self.agreed(order.ok_or_else(|| ReadError::at(goal.line, unusual))?, goal.line)?;
        if let Some(Case { board, .. }) = self.cases.last_mut() {
            *board = Tiles::new(board.shape.size, &board.tiles(), self.order)
                .map_err(|cause| ReadError::at(goal.line, cause))?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<Case<Tiles>>, ReadError> {
        self.end_block()?;
        let found = self.cases.len();
        if let Some(line) = self.unused_goal.filter(|_| found > 0) {
            return Err(ReadError::at(line, "a goal belongs above the boards that it is for"));
        }
        match (self.lone, self.count) {
            _ if found == 0 => Err(ReadError::overall("no board found")),
            (Some((_, line)), _) => Err(stray(line)),
            (_, Some((count, line))) if usize::try_from(count) != Ok(found) => Err(ReadError::at(
                line,
                format!(
                    "{count} is neither the side of the board below nor the count of the boards, which is {found}"
                ),
            )),
            _ if self.size.is_some() => Err(ReadError::overall("no board follows the last size")),
            _ => Ok(self.cases),
        }
    }
}

fn stray(line: usize) -> ReadError {
    ReadError::at(
        line,
        "a number alone is the side or the number of the board below it; write a length as `shortest: N`",
    )
}

fn inverse(cells: &[u8]) -> Vec<u8> {
    let mut tiles = cells.to_vec();
    (0u8..).zip(cells).for_each(|(tile, &cell)| tiles[usize::from(cell)] = tile);
    tiles
}
