//! Grid pathfinding as a [`Puzzle`].

use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::generate::{self, Terrain};
use super::map::check_size;
use super::{Compass, Grid, Map, Point, read, referee, shrink};
use crate::puzzle::definition::built_in_corpus;
use crate::puzzle::replay::Replay;
use crate::puzzle::{
    BuiltInCorpus, Case, Cost, MapFile, Oracle, Puzzle, ReadError, Recipe, Size, Source,
};
use crate::rng::Rng;

/// The most cells for which every map and query can be listed: there are 4,456,448.
const MAX_LISTED_CELLS: usize = 16;
/// A map is drawn in a message if no side is longer.
const MAX_SHOWN_SIDE: usize = 64;

impl Puzzle for Grid {
    const NAME: &'static str = "grid";
    const TITLE: &'static str = "grid pathfinding";
    const NOUN: &'static str = "board";
    const RULES: &'static [&'static str] = &[
        "A move goes to one of the eight cells around. A straight one costs 1. A diagonal one costs √2, and \
         needs both cells beside it free, so that no corner is cut. You win by a path from the start, a blue \
         disc, to the goal, a red ring. On the map shown here the cheapest costs 7.83.",
        "A state is a cell. Here a board is one query: a map, a start and a goal. The shortest path is the one \
         that costs least. Breadth-first search finds the fewest moves, and so promises only some path.",
    ];
    const EXAMPLE: &'static str =
        "type octile\nheight 4\nwidth 6\nmap\n......\n..@@..\n...@..\n...@..\n0 3 5 1\n";
    const CORPORA: &'static [BuiltInCorpus] = &[
        built_in_corpus!("rooms", "two maps of 128x128, with rooms and doors"),
        built_in_corpus!("maze", "two mazes of 128x128, with corridors three cells wide"),
        built_in_corpus!("scatter", "two maps of 128x128, a fifth of the cells walls"),
    ];
    const FILE_ENDINGS: &'static [&'static str] = &[".map.scen", ".scen", ".map"];
    const GENERATED_TOGETHER: u64 = 100;
    // A jump wins from afar, and loses where it meets a wall.
    const REPLAY: Replay<Self> = Replay {
        numbers: Some(|grid, &cell, numbers| numbers.push(grid.map.index(cell) as u32)),
        ending: Some(|grid, &from, _, has_won| if has_won { grid.goal } else { from }),
        leap: Some(|from, &to| from.octile(to)),
        ..Replay::PLAIN
    };

    fn read(text: &str, source: Source) -> impl Iterator<Item = Result<Case<Self>, ReadError>> {
        ReadError::each(text, read::cases(text, source))
    }

    fn referee(&self, path: &[Compass]) -> Result<Cost, String> {
        let ends = [self.start, self.goal].map(|Point { x, y }| (x.into(), y.into()));
        referee::walk(self.map.rows(), self.size().cols, ends, path.iter().map(|way| way.name()))
    }

    fn size(&self) -> Size {
        self.map.size()
    }

    fn map(&self) -> Option<&MapFile> {
        Some(&self.map.file)
    }

    fn states_to_search(&self) -> Option<u64> {
        Some(self.map.open_count() as u64)
    }

    fn may_be_in(text: &str) -> bool {
        read::may_hold_a_query(text)
    }

    /// The map's file, and then the query.
    fn to_input(&self) -> String {
        let (start, goal) = (self.start, self.goal);
        format!("{}{} {} {} {}", self.map.file.text(), start.x, start.y, goal.x, goal.y)
    }

    fn from_lines(lines: &[String]) -> Result<Vec<Self>, String> {
        read::from_lines(lines)
    }

    fn show(&self) -> String {
        let Size { rows, cols } = self.size();
        if rows.max(cols) > MAX_SHOWN_SIDE {
            return format!("From {} to {} on {}\n", self.start, self.goal, self.map.file.name());
        }
        let mut picture = self.map.rows().to_owned();
        for (end, letter) in [(self.goal, "B"), (self.start, "A")] {
            let at = usize::from(end.y) * (cols + 1) + usize::from(end.x);
            picture.replace_range(at..=at, letter);
        }
        format!("{picture}From A {} to B {}\n", self.start, self.goal)
    }

    fn show_state(&self, cell: &Point) -> String {
        cell.to_string()
    }

    fn shrunk(&self, fails: &mut dyn FnMut(&Self) -> bool) -> Self {
        shrink::shrink(self, fails)
    }

    fn images(&self) -> Vec<Self> {
        vec![shrink::transposed(self), shrink::mirrored(self)]
    }

    /// The last few are wider than a word of 64 bits.
    fn samples() -> Vec<Self> {
        (0..150)
            .map(|number| {
                generate::mixed(if number < 144 { 20 } else { 100 }, &mut Rng::new(1, number))
            })
            .collect()
    }

    fn check_recipe(recipe: &Recipe) -> Result<Size, String> {
        recipe.require_only("grid", &["walls", "terrain"])?;
        Terrain::named(recipe.terrain.as_deref())?;
        check_size(recipe.size.unwrap_or(Size { rows: 64, cols: 64 }))
    }

    /// The ends of each query are drawn evenly from the largest region of the map, so it has a path.
    fn generate(recipe: &Recipe, number: u64, _: Oracle<Self>) -> Result<Vec<Self>, String> {
        let (size, mut rng) = (Self::check_recipe(recipe)?, Rng::new(recipe.seed, number));
        let map =
            Arc::new(Terrain::named(recipe.terrain.as_deref())?.map(size, recipe.walls, &mut rng));
        let mut region = map.largest_region();
        region.sort_unstable();
        let queries =
            (0..Self::GENERATED_TOGETHER).map(|_| generate::query(&map, &region, &mut rng));
        queries
            .collect::<Option<Vec<Self>>>()
            .ok_or_else(|| "a map has no open cell; ask for fewer walls".to_owned())
    }

    fn mixed(max_side: usize, seed: u64, number: u64) -> Option<Self> {
        Some(generate::mixed(max_side, &mut Rng::new(seed, number)))
    }

    fn every(size: Size, _: Option<&str>) -> Result<(u64, Box<dyn Iterator<Item = Self>>), String> {
        let cells = check_size(size)?.rows * size.cols;
        if cells > MAX_LISTED_CELLS {
            return Err(format!("it takes at most {MAX_LISTED_CELLS} cells"));
        }
        // Each pair of two cells is open on a quarter of the maps, and each cell on half.
        Ok((((cells * (cells + 1)) << cells) as u64 / 4, Box::new(generate::every(size))))
    }

    /// They are on one small map. On a large one, a first solve would wait for memory that a second finds ready.
    fn easy_like(&self, seed: u64, number: u64) -> Option<Self> {
        static SMALL: LazyLock<(Arc<Map>, Vec<Point>)> = LazyLock::new(|| {
            let map = Terrain::Scatter.map(Size { rows: 20, cols: 20 }, None, &mut Rng::new(1, 0));
            let region = map.largest_region();
            (Arc::new(map), region)
        });
        generate::query(&SMALL.0, &SMALL.1, &mut Rng::new(seed, number))
    }
}

impl Grid {
    /// A query from one end of a map's largest region to the other, for a text that has only the map.
    pub(crate) fn across(text: &str) -> Result<Self, ReadError> {
        let map = Arc::new(read::lone_map(text)?);
        let region = map.largest_region();
        let along = |cell: &&Point| u32::from(cell.x) + u32::from(cell.y);
        let ends = region.iter().min_by_key(along).zip(region.iter().max_by_key(along));
        let (&start, &goal) = ends.ok_or_else(|| ReadError::overall("the map has no open cell"))?;
        Ok(Self { map, start, goal })
    }
}

/// Reads a text that holds exactly one query.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match &read::cases(text, Source::default())?[..] {
            [only] => Ok(only.board.clone()),
            _ => Err(ReadError::overall("more than one query found")),
        }
    }
}
