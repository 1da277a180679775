//! A puzzle of your own, with every generic strategy and the whole command line around it.
//!
//! A move turns over the top of a stack of pancakes, and the goal is a stack in order of size.
//!
//! ```text
//! cargo run --release --example pancakes -- bench
//! ```

use std::fmt;
use std::process::ExitCode;
use std::str::FromStr;

use tiltbench::puzzle::{
    Case, Cost, Layout, Oracle, Puzzle, ReadError, Recipe, Rng, Size, Source, Space, Step,
};
use tiltbench::search::{Registry, RegistryError};

const MOST: usize = 32;

/// The sizes from the top down. Below the last pancake the numbers go on, so the next is the plate.
type Stack = [u8; MOST + 1];
const SORTED: Stack = {
    let (mut stack, mut place) = ([0; MOST + 1], 0);
    while place <= MOST {
        stack[place] = place as u8 + 1;
        place += 1;
    }
    stack
};

/// One instance: the sizes of its pancakes, from the top down.
#[derive(Clone)]
struct Pancakes(Vec<u8>);

impl Space for Pancakes {
    type State = Stack;
    /// How many pancakes are turned over.
    type Move = u8;

    const KNOWS_IF_SOLVABLE: bool = true;

    fn start(&self) -> Stack {
        let mut stack = SORTED;
        stack[..self.0.len()].copy_from_slice(&self.0);
        stack
    }

    fn is_goal(&self, stack: &Stack) -> bool {
        *stack == SORTED
    }

    fn steps(&self, stack: &Stack, last: Option<u8>) -> impl Iterator<Item = Step<Self>> {
        // The same flip again would undo the last.
        (2..=self.0.len() as u8).filter(move |&count| Some(count) != last).map(|count| {
            let mut next = *stack;
            next[..count.into()].reverse();
            Step::to(next, count)
        })
    }
}

impl Puzzle for Pancakes {
    const NAME: &'static str = "pancakes";
    const RULES: &'static [&'static str] =
        &["A move turns over the top of the stack. The goal has the smallest pancake on top."];
    const EXAMPLE: &'static str = "4 1 6 2 5 3";

    fn read(text: &str, _: Source) -> impl Iterator<Item = Result<Case<Self>, ReadError>> {
        Case::parse_all(text, Layout::Lines)
    }

    fn referee(&self, path: &[u8]) -> Result<Cost, String> {
        let mut sizes = self.0.clone();
        for &count in path {
            sizes.get_mut(..count.into()).ok_or("there are not so many pancakes")?.reverse();
        }
        if sizes.is_sorted() { Ok(Cost(path.len() as u64)) } else { Err("not sorted".to_owned()) }
    }

    fn show_state(&self, stack: &Stack) -> String {
        Self(stack[..self.0.len()].to_vec()).to_string()
    }

    fn size(&self) -> Size {
        Size { rows: self.0.len(), cols: 1 }
    }

    fn check_recipe(recipe: &Recipe) -> Result<Size, String> {
        recipe.require_only(Self::NAME, &[])?;
        match recipe.size.map_or(7, |size| size.rows) {
            rows @ 1..=MOST => Ok(Size { rows, cols: 1 }),
            _ => Err(format!("a stack has 1 to {MOST} pancakes")),
        }
    }

    fn generate(recipe: &Recipe, number: u64, _: Oracle<Self>) -> Result<Vec<Self>, String> {
        let mut sizes = SORTED[..Self::check_recipe(recipe)?.rows].to_vec();
        Rng::new(recipe.seed, number).shuffle(&mut sizes);
        Ok(vec![Self(sizes)])
    }
}

impl FromStr for Pancakes {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let sizes: Vec<u8> =
            line.split_whitespace().map(|word| word.parse().unwrap_or(0)).collect();
        let is_whole =
            sizes.len() <= MOST && SORTED[..sizes.len()].iter().all(|size| sizes.contains(size));
        let fault = || format!("write the sizes from 1 up, once each, and at most {MOST}");
        is_whole.then_some(Self(sizes)).ok_or_else(fault)
    }
}

impl fmt::Display for Pancakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|size| write!(f, "{size} "))
    }
}

/// A flip parts only one pair of neighbours, so each pair that does not belong together needs one.
fn gaps(pancakes: &Pancakes, stack: &Stack) -> Cost {
    let pairs = stack[..=pancakes.0.len()].windows(2);
    Cost(pairs.filter(|pair| pair[0].abs_diff(pair[1]) > 1).count() as u64)
}

fn registry() -> Result<Registry<Pancakes>, RegistryError> {
    let mut registry = tiltbench::strategies::registry_for::<Pancakes>();
    let gap = |pancakes: &Pancakes, stack: &Stack| Some(gaps(pancakes, stack));
    registry.register_heuristic("gap", "Neighbours whose sizes differ by more than 1", gap)?;
    Ok(registry)
}

fn main() -> Result<ExitCode, RegistryError> {
    Ok(tiltbench::cli::run(&registry()?))
}

#[test]
fn every_strategy_conforms() {
    for entry in registry().unwrap().entries() {
        tiltbench::verify::conformance(entry).unwrap();
    }
}
