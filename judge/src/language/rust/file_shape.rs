//! The shapes in which people save a solution, and the glue that fits each.

use super::call;
use super::crates::OFFERED;
use super::diagnostics::Diagnostic;
use crate::language::Job;

/// The default is what LeetCode accepts: `impl Solution` at the root of a crate of edition 2024.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct FileShape {
    pub needs_2021: bool,
    /// One for each of [`OFFERED`].
    pub uses_crate: [bool; OFFERED.len()],
    /// It says `use super::*` or `use crate::*`, as a module of someone's crate does.
    is_module: bool,
    is_free_function: bool,
    /// It says `use std::*`. The worker's printing macros must then be imported by name to replace
    /// those of std.
    imports_all_of_std: bool,
    /// It has `#![deny(…)]` for a lint that the judge's glue code may trigger.
    denies_lints: bool,
}

impl FileShape {
    /// Each field only changes from false to true, so adjusting always ends.
    pub fn adjust(self, errors: &[Diagnostic]) -> Option<FileShape> {
        let any = |test: &dyn Fn(&Diagnostic) -> bool| errors.iter().any(test);
        let is_unresolved =
            |error: &Diagnostic| matches!(error.code(), "E0432" | "E0433" | "E0463");
        let uses_crate = std::array::from_fn(|at| {
            let name = format!("`{}`", OFFERED[at].0);
            self.uses_crate[at] || any(&|error| is_unresolved(error) && error.mentions(&name))
        });
        if uses_crate != self.uses_crate {
            return Some(FileShape { uses_crate, ..self });
        }
        let better = FileShape {
            is_module: self.is_module || any(&is_unresolved),
            is_free_function: self.is_free_function
                || any(&|error| error.is_in_glue && error.code() == "E0599"),
            imports_all_of_std: self.imports_all_of_std || any(&|error| error.code() == "E0659"),
            denies_lints: self.denies_lints
                || any(&|error| error.mentions("the lint level is defined here")),
            ..self
        };
        // If the lint against an endless constant were turned off, the compiler itself would never
        // end.
        (better != self && !any(&Diagnostic::is_endless)).then_some(better)
    }

    /// The glue code goes after the source. So the source keeps its line numbers and may begin with
    /// `//!` or `#![…]`, and the glue can call a private method. `Solution` is imported with `*`,
    /// so the person's own `Solution` takes priority.
    pub fn glue(self, job: &Job) -> String {
        let support = match self.is_module {
            true => "use crate::*;".into(),
            false => {
                let (macros, types) = (self.macros(), call::types(job));
                format!(
                    "{macros} mod __leetcode {{ pub struct Solution;\n{types} }} use __leetcode::*;"
                )
            }
        };
        let by_name = match self.imports_all_of_std {
            true => "use ::judge_worker::{dbg, eprint, eprintln, print, println};",
            false => "",
        };
        let owner = if self.is_free_function { "" } else { "Solution::" };
        let function = call::function(&job.signature, &format!("{owner}{}", job.signature.method));
        // On one line, an error anywhere in the glue quotes `__serve`, by which it is recognised.
        let glue =
            format!("{support} {by_name} pub fn __serve() {{ ::judge_worker::start({function}) }}");
        let code = glue.lines().filter(|line| !line.trim_start().starts_with("//"));
        format!("\n{}\n", Vec::from_iter(code.map(str::trim)).join(" "))
    }

    /// The crate's root, if the source is not.
    pub fn root(self, job: &Job) -> Option<String> {
        let root = "pub struct Solution; mod solution; pub use solution::__serve;";
        self.is_module.then(|| format!("{} {root}\n{}", self.macros(), call::types(job)))
    }

    fn macros(self) -> &'static str {
        if self.imports_all_of_std { "" } else { "#[macro_use] extern crate judge_worker;" }
    }

    pub fn flags(self) -> [&'static str; 2] {
        [
            if self.needs_2021 { "--edition=2021" } else { "--edition=2024" },
            if self.denies_lints { "--cap-lints=allow" } else { "--allow=warnings" },
        ]
    }
}
