//! `tiltbench slips`

use super::Exit;
use super::console::{Bar, columns, print};
use crate::judge::choosing::{self, CatchCount};
use crate::stats::units;

/// Test the judge's marble boards on programs with one small slip each. It takes minutes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tiltbench slips")]
pub struct Args {
    /// Choose the boards afresh, and print them
    #[arg(long)]
    choose: bool,
}

fn cells(count: CatchCount) -> [String; 3] {
    let share = units::percent(count.caught as f64 / count.wrong.max(1) as f64);
    [
        units::count(count.all),
        units::count(count.wrong),
        format!("{} ({share})", units::count(count.caught)),
    ]
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        if self.choose {
            let cases = choosing::choose(&Bar::new());
            print(cases.iter().map(|case| case.to_string() + "\n").collect::<String>())?;
            return Ok(Exit::Fine);
        }
        let rates = choosing::measure(&Bar::new());
        let rows = rates.iter().map(|rates| {
            let name = if rates.is_kept_out { "kept out" } else { "chosen for" };
            [name.to_owned()]
                .into_iter()
                .chain(cells(rates.slips))
                .chain(cells(rates.programs))
                .collect()
        });
        print(columns(&["", "slips", "wrong", "caught", "programs", "wrong", "caught"], rows, 1))?;
        for missed in rates.iter().flat_map(|rates| &rates.missed) {
            let (slip, style, skips) = (missed.slip, missed.style, missed.skips);
            print(format!(
                "Some program got through with {slip:?}, {style:?}, skipping {skips:?}\n"
            ))?;
        }
        Ok(Exit::Fine)
    }
}
