//! Answers the harness's requests with a Rust strategy.

use std::io::{self, BufRead, BufReader, Lines, Read, Write};

use super::SliceTimer;
use super::protocol::{Greeting, Reply, Request, parse_board};
use crate::puzzle::{Board, Question};
use crate::search::{Attempt, Budget, Entry, Outcome, Status};

/// Serves a strategy over the runner protocol, until `input` ends.
///
/// # Errors
/// When reading or writing fails, or `input` breaks the protocol.
pub fn serve(entry: &Entry, input: impl Read + Send, output: impl Write + Send) -> io::Result<()> {
    let mut connection = Connection { lines: BufReader::new(input).lines(), output };
    let mut pending = connection.request()?;
    while let Some(request) = pending {
        pending = match request {
            Request::Hello(_) => {
                connection.reply(&Reply::Ready(Greeting {
                    promise: entry.about().promise(),
                    ..Greeting::PLAIN
                }))?;
                connection.request()?
            }
            Request::Problem { question, boards, budget } => {
                let boards: Vec<Board> =
                    (0..boards).map(|_| connection.board()).collect::<io::Result<_>>()?;
                let supported = entry.about().supports(question);
                connection.reply(if supported { &Reply::Ok } else { &Reply::Unsupported })?;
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
    entry: &Entry,
    boards: &[Board],
    question: Question,
    budget: Budget,
    connection: &mut Connection<impl Read, impl Write>,
) -> io::Result<Option<Request>> {
    let mut slice_timer = SliceTimer::new(entry);
    let error = |outcome: &Outcome| Reply::Error(outcome.failure().unwrap_or("").to_owned());
    loop {
        let reply = match connection.request()? {
            Some(Request::Solve(index)) if index < boards.len() => {
                let attempt = entry.attempt_until(&boards[index], question, budget, &|| false);
                let Attempt { outcome, work } = attempt.expect("nothing tells it to stop");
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

    fn board(&mut self) -> io::Result<Board> {
        let line = self.lines.next().ok_or_else(|| broken("a board is missing"))??;
        parse_board(&line).map_err(|cause| broken(&cause))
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
