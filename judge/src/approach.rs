//! A solution that is linked into the running program.

use anyhow::{Context, Result};

use crate::judging::Submission;
use crate::language::rust::worker::{self, Method};
use crate::problem::Problem;
use crate::runner::{Runner, WORKER_ROLE};

/// A row of a problem crate's `APPROACHES`. It is a tuple because those crates depend on nothing.
pub type Row<M> = (&'static str, M, &'static str, Option<usize>);

pub struct Approach {
    pub problem: &'static Problem,
    pub name: &'static str,
    pub method: Box<dyn Method>,
    pub source: &'static str,
    pub longest_list: Option<usize>,
}

impl Approach {
    pub fn from_table<M: Method + Copy + 'static>(
        problem: &'static Problem,
        table: &[Row<M>],
    ) -> Vec<Approach> {
        let approach = |&(name, method, source, longest_list): &Row<M>| Approach {
            problem,
            name,
            method: Box::new(method),
            source,
            longest_list,
        };
        table.iter().map(approach).collect()
    }

    /// Its worker is this same program, which `arguments` must lead to [`Self::serve_if_asked`].
    pub fn submission(&self, arguments: Vec<String>) -> Result<Submission> {
        let program = std::env::current_exe().context("cannot find the running program")?;
        let mut submission =
            Submission::new(self.problem, self.name, Runner::new(program, arguments, self.role()));
        submission.longest_list = self.longest_list;
        Ok(submission)
    }

    pub fn serve_if_asked(&self) {
        if std::env::var(WORKER_ROLE).is_ok_and(|role| role == self.role()) {
            worker::serve(&*self.method);
        }
    }

    fn role(&self) -> String {
        format!("{} {}", self.problem.id, self.name)
    }
}
