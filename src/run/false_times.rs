//! Why a contestant that answered was not timed.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FalseTimes {
    RemembersBoards,
    SlowClock,
    FastClock,
    CoarseClock,
}

/// The cause, and what to do.
impl fmt::Display for FalseTimes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RemembersBoards => {
                "It is far quicker on a board that it has seen than on a new one, so a race would \
                 time its cache. Keep nothing about a board from one solve to the next."
            }
            Self::SlowClock => {
                "It reports far less time than passes by the harness's clock. Report nanoseconds, \
                 for all the solves of a request together."
            }
            Self::FastClock => {
                "It reports more time than passes by the harness's clock. Report nanoseconds, of \
                 that request alone."
            }
            Self::CoarseClock => {
                "Its clock ticks too seldom to time a solve. Use one that resolves microseconds."
            }
        })
    }
}
