//! Answers the harness's requests with a Rust strategy.

use std::io::{self, BufRead, BufReader, Lines, Read, Write};
use std::sync::Arc;

use super::SliceTimer;
use super::protocol::{Greeting, Reply, Request, USUAL_PUZZLE};
use crate::puzzle::{AnyInstance, Puzzle, Question};
use crate::search::{AnyEntry, Attempt, Budget, Entry, Outcome, Status};

/// Serves a strategy over the runner protocol, until `input` ends.
///
/// # Errors
/// When reading or writing fails, or `input` breaks the protocol.
pub fn serve<P: Puzzle>(
    entry: &Entry<P>,
    input: impl Read + Send,
    output: impl Write + Send,
) -> io::Result<()> {
    serve_any(&(Arc::new(entry.clone()) as Arc<dyn AnyEntry>), input, output)
}

pub fn serve_any(
    entry: &Arc<dyn AnyEntry>,
    input: impl Read + Send,
    output: impl Write + Send,
) -> io::Result<()> {
    let (own, about) = (entry.puzzle(), entry.variant().about);
    let mut connection = Connection { lines: BufReader::new(input).lines(), output };
    let mut pending = connection.request()?;
    while let Some(request) = pending {
        pending = match request {
            Request::Hello(_) => {
                connection.reply(&Reply::Ready(Greeting {
                    promise: about.promise(),
                    puzzles: (own.name != USUAL_PUZZLE)
                        .then(|| own.name.to_owned())
                        .into_iter()
                        .collect(),
                    ..Greeting::PLAIN
                }))?;
                connection.request()?
            }
            Request::Problem { puzzle, .. } if puzzle != own.name => {
                return Err(broken(&format!("this runner takes {}, not {puzzle}", own.name)));
            }
            Request::Problem { question, boards, budget, .. } => {
                let lines: Vec<String> =
                    (0..boards).map(|_| connection.board()).collect::<io::Result<_>>()?;
                let boards = (own.from_lines)(&lines).map_err(|cause| broken(&cause))?;
                connection.reply(&if about.supports(question) {
                    Reply::Ok(entry.prepare(&boards.iter().collect::<Vec<&AnyInstance>>(), budget))
                } else {
                    Reply::Unsupported
                })?;
                let serve = || serve_problem(entry, &boards, question, budget, &mut connection);
                budget.with_stack(question, serve)?
            }
            Request::Solve(_) | Request::Time(_) => return Err(broken("no problem has been set")),
        };
    }
    Ok(())
}

/// Answers the requests about one problem's boards. Returns the first request that is not one.
fn serve_problem(
    entry: &Arc<dyn AnyEntry>,
    boards: &[AnyInstance],
    question: Question,
    budget: Budget,
    connection: &mut Connection<impl Read, impl Write>,
) -> io::Result<Option<Request>> {
    let mut slice_timer = SliceTimer::new(Arc::clone(entry));
    let error = |outcome: &Outcome| Reply::Error(outcome.failure().unwrap_or("").to_owned());
    loop {
        let reply = match connection.request()? {
            Some(Request::Solve(index)) if index < boards.len() => {
                let attempt = entry.solve_until(&boards[index], question, budget, &|| false);
                let Attempt { outcome, work, .. } = attempt.expect("nothing tells it to stop");
                match outcome.status {
                    Status::Failed => error(&outcome),
                    Status::Unsupported => Reply::Unsupported,
                    _ => Reply::Answer(outcome, work),
                }
            }
            Some(Request::Time(slice)) if slice.boards.iter().all(|&at| at < boards.len()) => {
                match slice_timer.time(&slice, question, |index| &boards[index]) {
                    Ok(timed) => Reply::Timed(timed, slice.each_board),
                    Err(failed) => error(&failed),
                }
            }
            Some(Request::Solve(_) | Request::Time(_)) => return Err(broken("no such board")),
            other => return Ok(other),
        };
        connection.reply(&reply)?;
    }
}

struct Connection<R, W> {
    lines: Lines<BufReader<R>>,
    output: W,
}

impl<R: Read, W: Write> Connection<R, W> {
    /// `None` at the end of the input.
    fn request(&mut self) -> io::Result<Option<Request>> {
        self.lines
            .next()
            .map(|line| line?.parse().map_err(|cause: String| broken(&cause)))
            .transpose()
    }

    fn board(&mut self) -> io::Result<String> {
        self.lines.next().ok_or_else(|| broken("a board is missing"))?
    }

    fn reply(&mut self, reply: &Reply) -> io::Result<()> {
        self.output.write_all(format!("{reply}\n").as_bytes())?;
        self.output.flush()
    }
}

fn broken(cause: &str) -> io::Error {
    let message = format!("the input does not follow the runner protocol: {cause}");
    io::Error::new(io::ErrorKind::InvalidData, message)
}
