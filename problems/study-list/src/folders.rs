//! The problems' folders, as `build.rs` has found them.

#![allow(clippy::ptr_arg, reason = "the signatures are LeetCode's")]
#![allow(clippy::needless_range_loop, reason = "indices are clearer in a table")]
#![allow(clippy::unit_arg, reason = "a method that returns nothing is called like any other")]

use std::panic::catch_unwind;
use std::thread;

use anyhow::{Result, anyhow};
use judge_core::model::Input;
use judge_core::problem::{Patience, Reference, Solved};
use serde_json::Value;

use crate::rules::Rules;

/// A recursion may go as deep as an input is long. Above this size, it gets a thread with a large stack.
const MAX_SIZE_FOR_ANY_STACK: usize = 500;
const STACK_BYTES: usize = 256 << 20;

pub struct Folder {
    pub name: &'static str,
    pub readme: &'static str,
    pub rust: &'static str,
    pub python: &'static str,
    pub rules: Rules,
    /// Calls `solution.rs`.
    solve: fn(&Input) -> Value,
}

include!(concat!(env!("OUT_DIR"), "/folders.rs"));

impl Reference for Folder {
    fn solve(&self, input: &Input, _: Patience) -> Result<Solved> {
        let solve = self.solve;
        let outcome = if input.size() <= MAX_SIZE_FOR_ANY_STACK {
            catch_unwind(|| solve(input))
        } else {
            let solver = thread::Builder::new().stack_size(STACK_BYTES);
            thread::scope(|scope| {
                solver.spawn_scoped(scope, || solve(input)).map(|own| own.join())
            })?
        };
        let answer = outcome
            .map_err(|_| anyhow!("problems/study-list/{}/solution.rs crashed", self.name))?;
        let answer = match self.rules.shown {
            Some(shown) => shown(answer),
            None => answer,
        };
        Ok(Solved { shortened: None, answer, has_other_answers: false, reached: None })
    }

    /// A model answer relies on the constraints.
    fn answers_beyond(&self) -> bool {
        false
    }
}
