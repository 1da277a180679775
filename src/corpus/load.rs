//! Finds the boards that a CORPUS argument means.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::reading::{
    ANSWER_EXTENSIONS, CorpusError, files_below, has_extension, one_line, read_text,
};
use super::{Corpus, external};
use crate::files::{self, FileError, decode};
use crate::puzzle::marbles::answers_in;
use crate::puzzle::{AnyInstance, AnyPuzzle, Case, Puzzle, ReadError, Source};
use crate::search::closest;

impl Corpus {
    /// Loads a built-in corpus, a file, a folder, or standard input for `-`. A built-in name
    /// overrides a file's, so write `./random` for a file of that name.
    ///
    /// # Errors
    /// When `source` is none of those, cannot be read, or holds an illegal board.
    pub fn load(source: impl AsRef<Path>) -> Result<Self, CorpusError> {
        Self::read(source)
    }
}

impl<P: Puzzle> Corpus<P> {
    /// [`Corpus::load`] for any puzzle.
    ///
    /// # Errors
    /// As for that.
    pub fn read(source: impl AsRef<Path>) -> Result<Self, CorpusError> {
        Self::read_noting_files(source.as_ref(), &mut Vec::new())
    }

    /// The same, adding each file that boards or answers came from to `used`.
    pub(crate) fn read_noting_files(
        path: &Path,
        used: &mut Vec<PathBuf>,
    ) -> Result<Self, CorpusError> {
        let Corpus { name, cases } =
            Reader::of(AnyPuzzle::of::<P>()).load_noting_files(path, used)?;
        let typed = |case: Case<AnyInstance>| case.map(|instance| instance.typed::<P>().clone());
        Ok(Self { name, cases: cases.into_iter().map(typed).collect() })
    }
}

/// Reads the instances of one puzzle.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub puzzle: &'static AnyPuzzle,
    /// The goal that the user chose.
    pub goal: Option<&'a str>,
    /// The names of the files that external instances have in common.
    pub shared: &'a [String],
}

impl<'a> Reader<'a> {
    pub fn of(puzzle: &'static AnyPuzzle) -> Self {
        Self { puzzle, goal: None, shared: &[] }
    }

    /// Fails if it is given a setting that means nothing to the puzzle.
    pub fn with(self, goal: Option<&'a str>, shared: &'a [String]) -> Result<Self, String> {
        self.puzzle.check_goal(goal)?;
        if !shared.is_empty() && !self.puzzle.is_external {
            return Err(format!(
                "shared files are for the puzzle external, not {}",
                self.puzzle.name
            ));
        }
        Ok(Self { goal, shared, ..self })
    }

    /// For the text of this file.
    pub fn source(self, file: &'a Path) -> Source<'a> {
        Source { goal: self.goal, file: Some(file) }
    }

    /// The files or the subfolders of a folder, if each is a workload. Any other source is one as it stands.
    pub fn workloads_in(self, source: &Path) -> Result<Vec<PathBuf>, CorpusError> {
        let is_built_in = source.to_str().is_some_and(|name| self.puzzle.corpus(name).is_some());
        let mut files: Vec<PathBuf> = Vec::new();
        if self.puzzle.is_external && source.is_dir() {
            files = external::folders(source, self.shared)?;
        } else if !self.puzzle.file_endings.is_empty() && !is_built_in && source.is_dir() {
            for file in board_files(self.puzzle, source)? {
                if (self.puzzle.may_be_in)(&read_text(&file)?) {
                    files.push(file);
                }
            }
        }
        Ok(if files.is_empty() { vec![source.to_owned()] } else { files })
    }

    /// The name of one of those that is a subfolder. Many have one name, so it is the whole way down.
    pub fn subfolder_name(source: &Path, workload: &Path) -> Option<String> {
        let way = workload
            .strip_prefix(source)
            .ok()
            .filter(|_| workload.is_dir() && workload != source)?;
        Some(
            way.iter()
                .map(|part| one_line(&part.to_string_lossy()))
                .collect::<Vec<String>>()
                .join("-"),
        )
    }

    fn name_of(self, file: &Path) -> String {
        self.puzzle.stem(file).filter(|stem| !stem.is_empty()).map_or_else(|| stem(file), one_line)
    }

    pub fn load(self, path: &Path) -> Result<Corpus<AnyInstance>, CorpusError> {
        self.load_noting_files(path, &mut Vec::new())
    }

    /// `origin` is the file that the text is from.
    pub fn cases(self, text: &str, origin: &Path) -> Result<Vec<Case<AnyInstance>>, CorpusError> {
        let cases = (self.puzzle.read)(text, self.source(origin)).collect::<Result<_, _>>();
        cases.map_err(|error| CorpusError::in_file(origin, self.puzzle, error))
    }

    /// Adds each file that boards or answers came from to `used`.
    pub fn load_noting_files(
        self,
        path: &Path,
        used: &mut Vec<PathBuf>,
    ) -> Result<Corpus<AnyInstance>, CorpusError> {
        if let Some(corpus) = path.to_str().and_then(|name| self.puzzle.corpus(name)) {
            return Ok(Corpus::new(corpus.name, self.cases(corpus.text, path)?));
        }
        if path == Path::new("-") && !self.puzzle.is_external {
            return Ok(Corpus::new("stdin", read_file(self, path, used)?));
        }
        if !path.exists() {
            let names = self.puzzle.corpora.iter().map(|corpus| corpus.name);
            let cause = match self.puzzle.corpora {
                [] => "no such file or folder".to_owned(),
                _ => format!(
                    "no such file, folder or built-in corpus; {}",
                    closest(&path.to_string_lossy(), names)
                ),
            };
            return Err(CorpusError::other(path, cause));
        }
        let cases = match path.is_dir() {
            _ if self.puzzle.is_external => external::cases(path, self.shared)?,
            true => read_folder(self, path, used)?,
            false => read_file(self, path, used)?,
        };
        if path.is_dir() {
            // The canonical form has a last part even for `.` and `..`.
            let whole = path.canonicalize().map_err(files::failed("read", path))?;
            return Ok(Corpus::new(&stem(&whole), cases));
        }
        Ok(Corpus::new(&self.name_of(path), cases))
    }
}

fn stem(path: &Path) -> String {
    one_line(&path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// The boards of one file, with the answers from `NAME.out` if it is `NAME.in`.
fn read_file(
    reader: Reader,
    path: &Path,
    used: &mut Vec<PathBuf>,
) -> Result<Vec<Case<AnyInstance>>, CorpusError> {
    let mut cases = reader.cases(&read_text(path)?, path)?;
    used.push(path.to_owned());
    let answers = ANSWER_EXTENSIONS
        .iter()
        .flat_map(|&extension| [extension.to_owned(), extension.to_ascii_uppercase()])
        .map(|extension| path.with_extension(extension))
        .find(|out| out.is_file());
    if let Some(out) = answers.filter(|_| has_extension(path, "in")) {
        let text = read_text(&out)?;
        used.push(out.clone());
        let is_read = if reader.puzzle.has_unit_costs {
            give(&mut cases, answers_in(&text), |case, number| case.expected = Some(number))
        } else {
            let costs = text.split_whitespace().map(|word| word.parse().ok()).collect();
            give(&mut cases, costs, |case, cost| case.shortest = Some(cost))
        };
        if !is_read {
            let cause =
                format!("expected {} answer(s), one for each board of its .in file", cases.len());
            return Err(CorpusError::other(&out, cause));
        }
    }
    Ok(cases)
}

/// Gives each case its answer, if there is one for each.
fn give<C, A>(cases: &mut [C], answers: Option<Vec<A>>, set: impl Fn(&mut C, A)) -> bool {
    let Some(answers) = answers.filter(|answers| answers.len() == cases.len()) else {
        return false;
    };
    cases.iter_mut().zip(answers).for_each(|(case, answer)| set(case, answer));
    true
}

/// The boards of every file in a folder and below it, in name order. Hidden files, and files
/// such as a README or a picture that hold nothing like a board, are passed over.
fn read_folder(
    reader: Reader,
    folder: &Path,
    used: &mut Vec<PathBuf>,
) -> Result<Vec<Case<AnyInstance>>, CorpusError> {
    let mut all: Vec<Case<AnyInstance>> = Vec::new();
    for path in board_files(reader.puzzle, folder)? {
        let mut cases = match read_file(reader, &path, used) {
            Err(_)
                if !has_extension(&path, "in")
                    && !(reader.puzzle.may_be_in)(&read_text(&path)?) =>
            {
                continue;
            }
            other => other?,
        };
        let (alone, name) = (cases.len() == 1, reader.name_of(&path));
        for (number, case) in (1usize..).zip(&mut cases).filter(|(_, case)| case.name.is_empty()) {
            case.name = if alone { name.clone() } else { format!("{name}-{number}") };
        }
        all.extend(cases);
    }
    if all.is_empty() {
        return Err(CorpusError::in_file(
            folder,
            reader.puzzle,
            ReadError::overall("no board found in this folder"),
        ));
    }
    Ok(all)
}

/// Whether a file is too large to read and, like a video, has nothing like a board near its start.
fn is_large_and_boardless(puzzle: &AnyPuzzle, path: &Path) -> Result<bool, FileError> {
    const START_BYTES: u64 = 64 << 10;
    let look = || {
        let (file, mut start) = (File::open(path)?, Vec::new());
        let is_too_large = file.metadata()?.len() > files::MAX_INPUT_BYTES;
        file.take(START_BYTES).read_to_end(&mut start)?;
        Ok(is_too_large && !(puzzle.may_be_in)(&decode(&start)))
    };
    look().map_err(files::failed("read", path))
}

/// The files in and below `folder` that may hold boards.
fn board_files(puzzle: &AnyPuzzle, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let mut paths: Vec<PathBuf> = Vec::new();
    for path in files_below(folder, usize::MAX)? {
        let is_answers = ANSWER_EXTENSIONS.iter().any(|extension| has_extension(&path, extension));
        if !is_answers && (has_extension(&path, "in") || !is_large_and_boardless(puzzle, &path)?) {
            paths.push(path);
        }
    }
    Ok(paths)
}
