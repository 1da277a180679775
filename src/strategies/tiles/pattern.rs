//! **Additive pattern databases** (Korf and Felner, 2002).
//!
//! Split the tiles into groups. For each placing of one group and the blank, a table has the fewest
//! moves of the group's own tiles that bring them and the blank home, if all the others were alike
//! and moved for free. A move slides one tile, so the groups' numbers add up to a bound. A square
//! board has a second bound, that of its mirror image, and the higher one counts.
//!
//! The usual tables keep only the least entry over the blank's cells. That leaves room for one more
//! tile, but is not consistent. The tables depend on the size and the goal alone, so they are
//! prepared once.

use std::sync::Arc;

use super::groups::room_around;
use crate::puzzle::tiles::{Position, Shape, Tiles};
use crate::puzzle::{Cost, Heuristic};
use crate::search::{BuildHeuristic, Exhausted, Probe, Tables};

/// A group's index has its tiles' cells as digits, and takes at most this many bits. The indices of
/// all the groups lie side by side in one `u128`.
const INDEX_BITS: usize = 20;
const UNSEEN: u8 = u8::MAX;

/// The board as it is, or its mirror image.
struct PatternView {
    /// By cell and then by tile: what that tile on that cell adds to the indices.
    parts: Vec<[u128; 32]>,
    /// The cell that each cell is seen as.
    cells: [u8; 32],
}

struct PatternTables {
    shape: &'static Shape,
    tables: Vec<Box<[u8]>>,
    views: Vec<PatternView>,
}

impl PatternTables {
    fn new(shape: &'static Shape) -> Self {
        let (groups, cols) = (groups(shape), shape.size.cols);
        let mut views = vec![view(shape, &groups, |cell| cell)];
        if shape.size.rows == cols {
            views.push(view(shape, &groups, |cell| cell % cols * cols + cell / cols));
        }
        Self { shape, tables: groups.iter().map(|homes| table(shape, homes)).collect(), views }
    }

    #[inline]
    fn moves(&self, view: &PatternView, position: &Position) -> u8 {
        let (cells, blank) = (self.shape.cells(), view.cells[position.blank() % 32]);
        let indices: u128 =
            view.parts.iter().zip(position.tiles(cells)).map(|(parts, tile)| parts[tile]).sum();
        let moves_of_group = |group: usize| {
            let index = (indices >> (INDEX_BITS * group)) as usize % (1 << INDEX_BITS);
            self.tables[group][index * cells + usize::from(blank)]
        };
        (0..self.tables.len()).map(moves_of_group).sum()
    }
}

fn groups(shape: &Shape) -> Vec<Vec<usize>> {
    super::groups::split(shape, (1usize << INDEX_BITS).ilog(shape.cells()).min(5) as usize)
}

/// `moved` gives the cell that each cell is seen as.
fn view(shape: &Shape, groups: &[Vec<usize>], moved: impl Fn(usize) -> usize) -> PatternView {
    let cells = shape.cells();
    let mut view = PatternView {
        parts: vec![[0; 32]; cells],
        cells: std::array::from_fn(|cell| moved(cell) as u8),
    };
    for (group, homes) in groups.iter().enumerate() {
        for tile in 1..cells {
            let Some(digit) = homes.iter().position(|&home| home == moved(shape.home[tile].into()))
            else {
                continue;
            };
            for (cell, parts) in view.parts.iter_mut().enumerate() {
                parts[tile] =
                    ((moved(cell) * cells.pow(digit as u32)) as u128) << (INDEX_BITS * group);
            }
        }
    }
    view
}

/// Breadth-first search from the goal. A node is a placing of the group, and the room that the blank
/// can cross for free, with a bit for each cell.
fn table(shape: &Shape, homes: &[usize]) -> Box<[u8]> {
    let cells = shape.cells() as u32;
    let weights: Vec<u32> = (0..homes.len() as u32).map(|digit| cells.pow(digit)).collect();
    let mut table = vec![UNSEEN; cells.pow(homes.len() as u32 + 1) as usize].into_boxed_slice();
    let room_of = room_around(shape.size);
    // Enters a node if it is new, and returns it.
    let mut reach = |index: u32, taken: u32, blank: u32, moves: u8| {
        let entries = &mut table[(index * cells) as usize..][..cells as usize];
        (entries[blank as usize] == UNSEEN).then(|| {
            let room = room_of(blank, taken);
            entries
                .iter_mut()
                .enumerate()
                .filter(|(cell, _)| room >> cell & 1 == 1)
                .for_each(|(_, entry)| *entry = moves);
            (index, room)
        })
    };
    let goal = homes.iter().zip(&weights).map(|(&home, weight)| home as u32 * weight).sum();
    let taken = homes.iter().map(|home| 1 << home).sum();
    let mut level: Vec<(u32, u32)> =
        reach(goal, taken, shape.home[0].into(), 0).into_iter().collect();
    let mut places: Vec<u32> = vec![0; homes.len()];
    for moves in 1..UNSEEN {
        for (index, room) in std::mem::take(&mut level) {
            let (mut rest, mut taken): (u32, u32) = (index, 0);
            for place in &mut places {
                (*place, rest) = (rest % cells, rest / cells);
                taken |= 1 << *place;
            }
            for (&from, &weight) in places.iter().zip(&weights) {
                let ways = shape.ways(from as usize, None).map(|(_, way)| u32::from(way.to));
                for to in ways.filter(|to| room >> to & 1 == 1) {
                    let next = index - from * weight + to * weight;
                    level.extend(reach(next, taken ^ 1 << from ^ 1 << to, from, moves));
                }
            }
        }
    }
    table
}

/// The databases as a heuristic.
#[derive(Clone, Default)]
pub struct Pattern(Option<Arc<PatternTables>>);

impl BuildHeuristic<Tiles> for Pattern {
    #[inline]
    fn prepare(&mut self, tiles: &Tiles, tables: &mut Tables) -> Result<(), Exhausted> {
        let shape = tiles.shape;
        if self.0.as_ref().is_none_or(|own| !std::ptr::eq(own.shape, shape)) {
            let entries = |group: &Vec<usize>| (shape.cells() as u64).pow(group.len() as u32 + 1);
            let bytes = groups(shape).iter().map(entries).sum();
            self.0 =
                Some(tables.get((shape.size, shape.order), bytes, || PatternTables::new(shape))?);
        }
        Ok(())
    }

    #[inline]
    fn build<'a, P: Probe<Tiles>>(
        &'a self,
        _: &'a Tiles,
        _: &mut P,
    ) -> Result<impl Heuristic<Tiles> + use<'a, P>, Exhausted> {
        let databases = self.0.as_deref().expect("it has been prepared");
        Ok(|position: &Position| {
            let bounds = databases.views.iter().map(|view| databases.moves(view, position));
            bounds.max().map(|moves| Cost(moves.into()))
        })
    }
}
