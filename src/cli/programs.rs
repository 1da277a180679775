//! The flags for programs that are started once for each instance.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, ensure};

use super::options::named;
use super::sources::sources_at;
use crate::contestant::Spec;
use crate::sort::ordered;

#[derive(clap::Args)]
#[command(next_help_heading = "Programs, started once for each instance")]
pub struct ProgramFlags {
    /// Add an unchanged program. {} is the instance's file, and without it the instance is on stdin. No
    /// shell runs. Repeatable
    #[arg(long = "program", value_name = "NAME=COMMAND", value_parser = named)]
    programs: Vec<(String, String)>,
    /// Where cost, none, path, expanded or generated stands in the output, such as 'cost=length: (\d+)'.
    /// Repeatable [default: the first word is the cost, or -1]
    #[arg(long, value_name = "FIGURE=REGEX", value_parser = named)]
    read: Vec<(String, String)>,
    /// A referee that accepts a solution with exit status 0. {} is the instance's file and {output} has the
    /// output. Without either, it gets both as arguments
    #[arg(long, value_name = "COMMAND", requires = "programs")]
    checker: Option<String>,
    /// What a program's costs are held to: shortest, a factor such as 1.5, or any. Repeatable [default:
    /// shortest, and with a checker any]
    #[arg(long = "promise", value_name = "NAME=PROMISE", value_parser = named, requires = "programs")]
    promises: Vec<(String, String)>,
    /// The exit statuses that are no crash [default: 0]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    exit_codes: Vec<i32>,
    /// With --puzzle external: a file in each folder that is no instance, and is put beside each, such as
    /// domain.pddl. * stands for any text. Repeatable
    #[arg(long, value_name = "NAME")]
    pub shared: Vec<String>,
}

impl ProgramFlags {
    pub fn is_given(&self) -> bool {
        !self.programs.is_empty()
    }

    /// The programs, and then the submissions at `source`.
    pub fn specs(&self, source: Option<&Path>) -> anyhow::Result<Vec<Spec>> {
        let read: BTreeMap<String, String> = ordered(self.read.iter().cloned());
        ensure!(read.len() == self.read.len(), "a figure is read twice; join its patterns with |");
        ensure!(
            self.is_given() || source.is_some() || read.is_empty() && self.exit_codes.is_empty(),
            "--read and --exit-codes are for a --program; a suite has keys of those names for its own"
        );
        let common = Spec {
            read,
            checker: self.checker.clone(),
            exit_codes: self.exit_codes.clone(),
            ..Spec::default()
        };
        let program = |(name, command): &(String, String)| Spec {
            name: name.clone(),
            program: Some(command.clone()),
            ..common.clone()
        };
        let mut specs: Vec<Spec> = self.programs.iter().map(program).collect();
        for (name, promise) in &self.promises {
            let spec = specs.iter_mut().find(|spec| spec.name == *name);
            spec.with_context(|| format!("--promise: no --program is named `{name}`"))?.promise =
                Some(promise.clone());
        }
        let Some(top) = source else { return Ok(specs) };
        for source in sources_at(top, "--program NAME=COMMAND")? {
            let folder = if top.is_dir() { top } else { top.parent().unwrap_or(top) };
            let name = source.entry.strip_prefix(folder).unwrap_or(&source.entry).to_string_lossy();
            let name = name.replace(|c: char| c == ',' || c.is_control(), " ").trim().to_owned();
            specs.push(Spec { name, submission: Some(source), ..common.clone() });
        }
        Ok(specs)
    }
}
