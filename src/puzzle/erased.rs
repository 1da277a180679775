//! Puzzles and their instances with the types erased, so that the harness is compiled once for all.

use std::any::Any;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::case::in_whole_lines;
use super::{
    BuiltInCorpus, Case, MapFile, Moves, Oracle, Puzzle, ReadError, Recipe, Size, Source, path,
};
use crate::question::PrintedCost;

pub type AnyCases<'a> = Box<dyn Iterator<Item = Result<Case<AnyInstance>, ReadError>> + 'a>;
pub type Made = Result<Vec<AnyInstance>, String>;
pub type Instances = Box<dyn Iterator<Item = AnyInstance>>;

/// The constants and the functions of a [`Puzzle`], under the same names.
pub struct AnyPuzzle {
    pub name: &'static str,
    pub title: &'static str,
    pub noun: &'static str,
    pub rules: &'static [&'static str],
    pub example: &'static str,
    pub has_unit_costs: bool,
    /// Whether its instances are files that only outside programs read.
    pub is_external: bool,
    pub goals: &'static [&'static str],
    pub corpora: &'static [BuiltInCorpus],
    pub file_endings: &'static [&'static str],
    pub generated_together: u64,
    pub read: for<'a> fn(&'a str, Source<'a>) -> AnyCases<'a>,
    pub may_be_in: fn(&str) -> bool,
    pub from_lines: fn(&[String]) -> Made,
    pub check_recipe: fn(&Recipe) -> Result<Size, String>,
    pub generate: fn(&Recipe, u64, Oracle<AnyInstance>) -> Made,
    pub mixed: fn(usize, u64, u64) -> Option<AnyInstance>,
    #[expect(clippy::type_complexity, reason = "it is the signature of `Puzzle::every`")]
    pub every: fn(Size, Option<&str>) -> Result<(u64, Instances), String>,
}

impl AnyPuzzle {
    pub fn of<P: Puzzle>() -> &'static Self {
        &const {
            Self {
                name: P::NAME,
                title: P::TITLE,
                noun: P::NOUN,
                is_external: false,
                rules: P::RULES,
                example: P::EXAMPLE,
                has_unit_costs: P::HAS_UNIT_COSTS,
                goals: P::GOALS,
                corpora: P::CORPORA,
                file_endings: P::FILE_ENDINGS,
                generated_together: P::GENERATED_TOGETHER,
                read: |text, source| {
                    Box::new(P::read(text, source).map(|case| Ok(case?.map(AnyInstance::new))))
                },
                may_be_in: P::may_be_in,
                from_lines: |lines| P::from_lines(lines).map(all_erased),
                check_recipe: P::check_recipe,
                generate: |recipe, number, oracle| {
                    let oracle = |instance: &P| oracle(&AnyInstance::new(instance.clone()));
                    P::generate(recipe, number, &oracle).map(all_erased)
                },
                mixed: |max_side, seed, number| {
                    P::mixed(max_side, seed, number).map(AnyInstance::new)
                },
                every: |size, goal| {
                    let (count, all) = P::every(size, goal)?;
                    Ok((count, Box::new(all.map(AnyInstance::new))))
                },
            }
        }
    }

    pub fn corpus(&self, name: &str) -> Option<&'static BuiltInCorpus> {
        self.corpora.iter().find(|corpus| corpus.name == name)
    }

    /// The name of a file without its ending, if that is one of this puzzle's.
    pub fn stem<'a>(&self, file: &'a Path) -> Option<&'a str> {
        let name = file.file_name()?.to_str()?;
        self.file_endings.iter().find_map(|ending| {
            let (stem, rest) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
            rest.eq_ignore_ascii_case(ending).then_some(stem)
        })
    }

    /// Fails unless the goal, if one was chosen, is one of its own.
    pub fn check_goal(&self, goal: Option<&str>) -> Result<(), String> {
        match goal.filter(|goal| !self.goals.contains(goal)) {
            None => Ok(()),
            Some(_) if self.goals.is_empty() => Err(format!("{} has no choice of goal", self.name)),
            Some(goal) => Err(format!(
                "`{goal}` is no goal of {}; choose {}",
                self.name,
                self.goals.join(" or ")
            )),
        }
    }
}

fn all_erased<P: Puzzle>(instances: Vec<P>) -> Vec<AnyInstance> {
    instances.into_iter().map(AnyInstance::new).collect()
}

/// An instance of any puzzle. It is cheap to copy.
#[derive(Clone)]
pub struct AnyInstance(Arc<dyn Erased>);

/// The methods of a [`Puzzle`], with paths as text. The defaults are for an instance that is not read.
pub trait Erased: Any + fmt::Display + Send + Sync {
    fn puzzle(&self) -> &'static AnyPuzzle;
    fn dimensions(&self) -> Size;
    /// The files that it consists of, if it is external.
    fn files(&self) -> Vec<&Path> {
        Vec::new()
    }
    fn map_file(&self) -> Option<&MapFile> {
        None
    }
    fn search_size(&self) -> Option<u64> {
        None
    }
    fn line(&self) -> String;
    fn shown(&self) -> String;
    fn program_input(&self) -> String;
    /// The moves and the cost of a word, if it is a path.
    fn measure(&self, _word: &str) -> Option<(Moves, PrintedCost)> {
        None
    }
    /// Why this path does not win, if it does not.
    fn foul(&self, path: &str) -> Option<String>;
    fn miscount(&self, _path: &str) -> Option<String> {
        None
    }
    fn path_shown(&self, path: &str) -> String;
    fn goal(&self) -> Option<&'static str> {
        None
    }
    fn likelier_goal(&self) -> Option<(&'static str, AnyInstance)> {
        None
    }
    fn cut_down(&self, _fails: &mut dyn FnMut(&AnyInstance) -> bool) -> Option<AnyInstance> {
        None
    }
    fn easy_one(&self, _seed: u64, _number: u64) -> Option<AnyInstance> {
        None
    }
}

impl<P: Puzzle> Erased for P {
    fn puzzle(&self) -> &'static AnyPuzzle {
        AnyPuzzle::of::<P>()
    }

    fn dimensions(&self) -> Size {
        self.size()
    }

    fn map_file(&self) -> Option<&MapFile> {
        self.map()
    }

    fn search_size(&self) -> Option<u64> {
        self.states_to_search()
    }

    fn shown(&self) -> String {
        self.show().trim_end().to_owned() + "\n"
    }

    fn program_input(&self) -> String {
        in_whole_lines(&self.to_input())
    }

    fn line(&self) -> String {
        self.to_line()
    }

    fn measure(&self, word: &str) -> Option<(Moves, PrintedCost)> {
        path::from_text::<P>(word).map(|path| (path.moves(), path::cost(self, &path)))
    }

    fn foul(&self, text: &str) -> Option<String> {
        path::from_text::<P>(text)
            .map_or(Some("that is no path".to_owned()), |path| self.referee(&path).err())
    }

    fn miscount(&self, text: &str) -> Option<String> {
        path::miscount(self, &path::from_text::<P>(text)?)
    }

    fn path_shown(&self, text: &str) -> String {
        self.show_path(&path::from_text::<P>(text).unwrap_or_default())
    }

    fn goal(&self) -> Option<&'static str> {
        self.goal_name()
    }

    fn likelier_goal(&self) -> Option<(&'static str, AnyInstance)> {
        super::likelier_goal(self).map(|(goal, other)| (goal, AnyInstance::new(other)))
    }

    fn cut_down(&self, fails: &mut dyn FnMut(&AnyInstance) -> bool) -> Option<AnyInstance> {
        Some(AnyInstance::new(
            self.shrunk(&mut |smaller| fails(&AnyInstance::new(smaller.clone()))),
        ))
    }

    fn easy_one(&self, seed: u64, number: u64) -> Option<AnyInstance> {
        self.easy_like(seed, number).map(AnyInstance::new)
    }
}

impl AnyInstance {
    pub fn new(instance: impl Erased) -> Self {
        Self(Arc::new(instance))
    }

    /// # Panics
    /// When it is of another puzzle. A workload's instances and strategies come from one domain.
    pub fn typed<P: Puzzle>(&self) -> &P {
        self.if_of().expect("the instance is of this puzzle")
    }

    pub fn if_of<P: Puzzle>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl std::ops::Deref for AnyInstance {
    type Target = dyn Erased;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl fmt::Display for AnyInstance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_whole_lines(&self.0.to_string()))
    }
}

impl fmt::Debug for AnyInstance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line())
    }
}
