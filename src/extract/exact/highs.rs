//! Runs the HiGHS solver as a process, in a temporary folder.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::program::Program;
use crate::error::{Error, Result};
use crate::hash::HashSet;

const PROGRAM: &str = "highs";
/// By default HiGHS calls an answer optimal when it is within 0.01% of the bound.
const OPTIONS: &str = "mip_rel_gap = 0\nthreads = 1\n";

pub struct Solution {
    /// The variables that are 1 in the best answer; none if there is no answer.
    pub ones: HashSet<String>,
    /// No answer is cheaper. It may be minus infinity.
    pub bound: f64,
    pub is_optimal: bool,
}

pub struct Solver {
    folder: TempDir,
}

impl Solver {
    /// Fails if there is no solver, whether or not this function will turn out to need it.
    pub fn find() -> Result<Self> {
        let solver = Self { folder: TempDir::new().map_err(cannot_run)? };
        match solver.command().arg("--version").output() {
            Ok(_) => Ok(solver),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Error::unsupported(format!(
                "exact extraction needs the HiGHS solver, and there is no `{PROGRAM}` on the PATH; \
                 install it with `conda install -c conda-forge highs`, or see https://highs.dev"
            ))),
            Err(error) => Err(cannot_run(error)),
        }
    }

    pub fn solve(&self, program: &Program, time_limit: Duration) -> Result<Solution> {
        if time_limit.is_zero() {
            return Ok(Solution { ones: HashSet::default(), bound: f64::NEG_INFINITY, is_optimal: false });
        }
        let values: String = program.start.iter().map(|(name, value)| format!("{name} {value}\n")).collect();
        let count = program.start.len();
        let start = format!(
            "Model status\nUnknown\n\n# Primal solution values\nFeasible\nObjective 0\n# Columns {count}\n{values}"
        );
        let mut command = self.command();
        for (flag, name, text) in [
            ("--model_file", "model.lp", program.text.as_str()),
            ("--options_file", "options.txt", OPTIONS),
            ("--read_solution_file", "start.txt", &start),
            ("--solution_file", "solution.txt", ""),
        ] {
            let path = self.folder.path().join(name);
            fs::write(&path, text).map_err(cannot_run)?;
            command.arg(flag).arg(path);
        }
        let output = command.arg("--time_limit").arg(time_limit.as_secs_f64().to_string()).output();
        let output = output.map_err(cannot_run)?;
        let log = String::from_utf8_lossy(&output.stdout);
        let solution = fs::read_to_string(self.folder.path().join("solution.txt")).map_err(cannot_run)?;
        read_solution(&solution, &log).ok_or_else(|| {
            let errors = String::from_utf8_lossy(&output.stderr);
            let is_telling = |line: &&str| line.starts_with("ERROR") || line.starts_with("Status");
            let reason = log.lines().map(str::trim).find(is_telling).or(errors.lines().next()).unwrap_or("no reason");
            Error::unsupported(format!("`{PROGRAM}` gave no answer ({}): {reason}", output.status))
        })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(PROGRAM);
        // It writes a log into its working folder.
        command.current_dir(&self.folder).stdin(Stdio::null());
        command
    }
}

fn cannot_run(error: io::Error) -> Error {
    Error::unsupported(format!("cannot run `{PROGRAM}`: {error}"))
}

/// The bound is only in the log.
fn read_solution(solution: &str, log: &str) -> Option<Solution> {
    let is_optimal = match solution.lines().nth(1)? {
        "Optimal" => true,
        "Time limit reached" => false,
        _ => return None,
    };
    let bound = log.lines().find_map(|line| line.trim().strip_prefix("Dual bound"))?.trim().parse().ok()?;
    let feasible = solution.lines().skip_while(|&line| line != "Feasible");
    let columns = feasible.skip_while(|line| !line.starts_with("# Columns")).skip(1);
    let mut ones = HashSet::default();
    for line in columns.take_while(|line| !line.starts_with('#')) {
        let (name, value) = line.split_once(' ')?;
        if value.parse::<f64>().ok()?.round() == 1.0 {
            ones.insert(name.to_owned());
        }
    }
    Some(Solution { ones, bound, is_optimal })
}
