//! The shapes in which people save a solution, and the glue that fits each.

use super::diagnostics::Diagnostic;

/// The default is what the site takes: `impl Solution` at the root of a crate.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Fit {
    /// It says `use super::*` or `use crate::*`, as a module of someone's crate does.
    is_module: bool,
    is_free_function: bool,
    /// Edition 2021 comes first because it compiles more real files.
    needs_2024: bool,
    /// It has `#![deny(…)]` for a lint that our way of building it may trip.
    denies_lints: bool,
}

impl Fit {
    /// Each part only ever turns on, so refitting ends.
    pub fn refit(self, errors: &[Diagnostic]) -> Option<Fit> {
        let any = |test: fn(&Diagnostic) -> bool| errors.iter().any(test);
        let better = Fit {
            is_module: self.is_module || any(|error| matches!(error.code(), "E0432" | "E0433")),
            is_free_function: self.is_free_function
                || any(|error| error.is_in_glue && error.code() == "E0599"),
            needs_2024: self.needs_2024 || any(|error| error.mentions("Rust 2024")),
            denies_lints: self.denies_lints
                || any(|error| error.mentions("the lint level is defined here")),
        };
        (better != self).then_some(better)
    }

    /// Glue goes after the source, which keeps its line numbers and may then begin with `//!` or
    /// `#![…]`, and in its module, where a private method can be seen. `Solution` comes by a glob,
    /// so it yields to the person's own.
    pub fn glue(self, function: &str) -> String {
        let site = match self.is_module {
            true => "use crate::*;",
            false => {
                "#[macro_use] extern crate judge_worker; mod __site { pub struct Solution; } use __site::*;"
            }
        };
        let owner = if self.is_free_function { "" } else { "Solution::" };
        format!("\n{site} pub fn __serve() {{ ::judge_worker::start({owner}{function}) }}\n")
    }

    /// The crate's root, if the source is not.
    pub fn root(self) -> Option<&'static str> {
        let root = "#[macro_use] extern crate judge_worker; pub struct Solution; mod solution; pub use solution::__serve;";
        self.is_module.then_some(root)
    }

    pub fn flags(self) -> [&'static str; 2] {
        [
            if self.needs_2024 { "--edition=2024" } else { "--edition=2021" },
            if self.denies_lints { "--cap-lints=allow" } else { "--allow=warnings" },
        ]
    }
}
