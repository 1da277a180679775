//! One backward search for hundreds of regions at once, each in its own lane.
//!
//! For every placement of the marbles, the search keeps the lanes in which it is solved. Each
//! round adds the placements that one tilt turns into a solved one.
//!
//! A tilt ends the same way if one marble has first rolled a single cell in its direction. So the
//! placements are taken from the side that the marbles roll toward, and each copies the result of
//! one that came just before. The walls differ from lane to lane, but they only choose which
//! result is copied, and that needs no branch.

use super::lanes::Lanes;
use crate::puzzle::marbles::distances::bits;

/// Up to [`Lanes::COUNT`] regions. A *place* is an index into `cells`.
pub struct LayoutBatch {
    /// The bits of the 8x8 mask that are open in some region, in rising order.
    cells: Vec<usize>,
    /// For each place, the lanes in which it is open.
    open: Vec<Lanes>,
    /// For each place of red and of blue, the lanes in which both marbles can stand there.
    legal: PlacementTable,
}

/// A set of lanes for each placement, by red's place and then blue's. In the search each row has
/// one more entry, for blue outside the region.
type PlacementTable = Vec<Vec<Lanes>>;

/// A number of placements, over all lanes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placements {
    pub both_inside: u64,
    /// Places of red, with blue anywhere outside the region.
    pub blue_outside: u64,
}

impl LayoutBatch {
    pub fn new(regions: &[u64]) -> Self {
        let mut by_bit = [Lanes::NONE; 64];
        for (lane, &region) in regions.iter().enumerate() {
            bits(region).for_each(|bit| by_bit[bit].insert(lane));
        }
        let cells: Vec<usize> = (0..64).filter(|&bit| by_bit[bit] != Lanes::NONE).collect();
        let open: Vec<Lanes> = cells.iter().map(|&bit| by_bit[bit]).collect();
        let legal_with = |(red, &red_open): (usize, &Lanes)| {
            let mut row: Vec<Lanes> = open.iter().map(|&blue_open| red_open & blue_open).collect();
            row[red] = Lanes::NONE;
            row
        };
        let legal = open.iter().enumerate().map(legal_with).collect();
        Self { cells, open, legal }
    }

    /// The bits of the 8x8 mask that are open in some region.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// With the hole at this place, the placements that need 1 move, then 2, and so on to the
    /// longest. Lanes in which the place is a wall add nothing.
    pub fn levels(&self, hole: usize) -> Vec<Placements> {
        // Each direction numbers the cells so that a marble rolls to the next lower number.
        let mut ways = [
            BatchWay::new(self, hole, |row, col| 10 * col + row),
            BatchWay::new(self, hole, |row, col| 10 * col + 7 - row),
            BatchWay::new(self, hole, |row, col| 10 * row + col),
            BatchWay::new(self, hole, |row, col| 10 * row + 7 - col),
        ];
        let places = self.cells.len();
        let mut solved: PlacementTable = vec![vec![Lanes::NONE; places + 1]; places];
        let mut next = solved.clone();
        // Red in the hole has won, unless blue is there too.
        solved[hole].fill(Lanes::ALL);
        solved[hole][hole] = Lanes::NONE;

        let (mut levels, mut before) = (Vec::new(), Placements::default());
        loop {
            for way in &mut ways {
                way.step_back(&solved, &mut next);
            }
            std::mem::swap(&mut solved, &mut next);
            let now = self.count(hole, &solved);
            if now == before {
                return levels;
            }
            levels.push(Placements {
                both_inside: now.both_inside - before.both_inside,
                blue_outside: now.blue_outside - before.blue_outside,
            });
            before = now;
        }
    }

    /// The search also fills in placements with a marble on a wall. They do not count.
    fn count(&self, hole: usize, solved: &PlacementTable) -> Placements {
        let outside = self.cells.len();
        let reds = || (0..outside).filter(|&red| red != hole);
        let both_inside = |red: usize| {
            let row = solved[red].iter().zip(&self.legal[red]);
            Lanes::total(row.map(|(&solved, &legal)| solved & legal))
        };
        Placements {
            both_inside: reds().map(both_inside).sum(),
            blue_outside: Lanes::total(reds().map(|red| solved[red][outside] & self.open[red])),
        }
    }
}

/// The regions as one direction of tilt sees them.
struct BatchWay {
    hole: usize,
    /// All places, line by line, and in each line from the end that the marbles roll toward.
    order: Vec<usize>,
    /// For each entry of `order`, the lanes in which a marble rolls on to the entry before it.
    rolls: Vec<Lanes>,
}

impl BatchWay {
    fn new(batch: &LayoutBatch, hole: usize, numbering: fn(usize, usize) -> usize) -> Self {
        let number = |place: usize| numbering(batch.cells[place] / 8, batch.cells[place] % 8);
        let mut order: Vec<usize> = (0..batch.cells.len()).collect();
        order.sort_by_key(|&place| number(place));
        let mut rolls = vec![Lanes::NONE; order.len()];
        for index in 1..order.len() {
            let (to, from) = (order[index - 1], order[index]);
            if number(to) + 1 == number(from) && from != hole {
                rolls[index] = batch.open[to];
            }
        }
        Self { hole, order, rolls }
    }

    /// Adds to `next` the placements that this tilt turns into a solved one.
    fn step_back(&mut self, solved: &PlacementTable, next: &mut PlacementTable) {
        let outside = self.order.len();
        // The results with red one entry earlier: by blue's entry, and with blue outside.
        let mut after_red_rolls = vec![Lanes::NONE; outside];
        let mut alone = Lanes::NONE;
        for (index, &red) in self.order.iter().enumerate() {
            let (solved, next) = (&solved[red][..=outside], &mut next[red][..=outside]);
            let red_rolls = self.rolls[index];
            // Red does not roll on to blue, nor blue on to a red that has not dropped.
            if let Some(ahead) = index.checked_sub(1) {
                after_red_rolls[ahead] = solved[self.order[ahead]];
            }
            let behind = self.rolls.get_mut(index + 1).filter(|_| red != self.hole);
            let unblocked = behind.map(|rolls| std::mem::replace(rolls, Lanes::NONE));

            let mut wins = Lanes::NONE;
            let blues = self.order.iter().zip(&self.rolls).zip(&mut after_red_rolls);
            for ((&blue, blue_rolls), after_red_rolls) in blues {
                wins = blue_rolls.choose(wins, red_rolls.choose(*after_red_rolls, solved[blue]));
                *after_red_rolls = wins;
                next[blue] = next[blue] | wins;
            }
            alone = red_rolls.choose(alone, solved[outside]);
            next[outside] = next[outside] | alone;

            if let Some(rolls) = unblocked {
                self.rolls[index + 1] = rolls;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::marbles::distances::BoardLayout;
    use crate::rng::Rng;

    #[test]
    fn a_batch_counts_what_its_layouts_count_one_by_one() {
        let mut rng = Rng::new(1, 0);
        let mut random_cells =
            || (0..64).filter(|_| rng.below(4) > 0).fold(0, |cells, bit| cells | 1 << bit);
        let regions: Vec<u64> = (0..70).map(|_| random_cells()).collect();
        let batch = LayoutBatch::new(&regions);
        for (place, &hole) in batch.cells().iter().enumerate().step_by(7) {
            let mut expected = vec![Placements::default(); 200];
            for &region in regions.iter().filter(|&region| region >> hole & 1 == 1) {
                let (layout, mut moves) = (BoardLayout::new(region, hole), 0);
                layout.levels(|level| {
                    expected[moves].both_inside += level.placements().count() as u64;
                    moves += 1;
                });
                for (level, reds) in expected.iter_mut().zip(layout.lone_levels()) {
                    level.blue_outside += u64::from(reds.count_ones());
                }
            }
            expected.retain(|level| *level != Placements::default());
            assert_eq!(batch.levels(place), expected);
        }
    }
}
