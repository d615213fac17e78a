//! What the judge has to know about a problem.

mod answers;
pub mod buses;
mod checker;
mod class;
mod comparison;
mod generated;
pub mod grid;
pub mod instance;
pub mod ladder;
mod lesson;
pub mod lock;
mod names;
mod parts;
pub mod pitfall;
mod removals;
mod series;
mod signature;
#[cfg(test)]
mod tests;
pub mod weighted;

use std::time::Duration;

pub use answers::Answers;
pub use checker::{Check, Checker};
pub use class::{Class, Method, Step};
pub use comparison::{AnswerOrder, Leniency};
pub use generated::Generated;
pub use lesson::Lesson;
use lesson::{Generator, InputMaker, Order, PathChecker, Rules, outside, require};
pub use names::{find, find_among, is_heading_of};
pub use parts::{
    FixedInput, Inputs, Listing, Malformed, Patience, Reference, SimplerInputs, Size, Solved,
};
use pitfall::Pitfall;
pub use signature::{Collection, Form, Parameter, Role, Signature, Site};

/// The one list of problems. Each line has a problem's definition and its crate.
#[doc(hidden)]
#[macro_export]
macro_rules! with_every_problem {
    ($callback:ident) => {
        $callback! {
            $crate::problem::ladder::WORD_TRANSFORMER => p17_22_word_transformer,
            $crate::problem::ladder::WORD_LADDER_II => p126_word_ladder_ii,
            $crate::problem::ladder::WORD_LADDER => p127_word_ladder,
            $crate::problem::ladder::GENE_MUTATION => p433_gene_mutation,
            $crate::problem::ladder::LINTCODE_WORD_LADDER_II => lint121_word_ladder_ii,
            $crate::problem::lock::OPEN_THE_LOCK => p752_open_the_lock,
            $crate::problem::buses::BUS_ROUTES => p815_bus_routes,
            $crate::problem::grid::BINARY_MATRIX => p1091_binary_matrix,
            $crate::problem::weighted::WEIGHTED_LADDER => weighted_word_ladder,
        }
    };
}
pub use with_every_problem;

macro_rules! definitions {
    ($($definition:path => $package:ident,)+) => { &[$(&$definition),+] };
}
pub static PROBLEMS: &[&Problem] = with_every_problem!(definitions);

/// A signature and a checker. Every other part may be missing, and a function that needs one asks
/// for that part alone.
#[derive(Clone, Copy)]
pub struct Problem {
    pub id: &'static str,
    pub title: &'static str,
    pub signature: Signature<'static>,
    pub checker: Checker,
    pub inputs: Option<&'static dyn Inputs>,
    /// Without one, the judge knows only the answers that it is given.
    pub reference: Option<&'static dyn Reference>,
    pub lesson: Option<&'static Lesson>,
    pub listing: Option<&'static Listing>,
}

impl Problem {
    /// One that is known only by a file's method and examples. Its id is the name of that method.
    pub const fn from_file(signature: Signature<'static>, leniency: Leniency) -> Problem {
        Problem {
            id: signature.method,
            title: "",
            signature,
            checker: Checker::Examples(leniency),
            inputs: None,
            reference: None,
            lesson: None,
            listing: None,
        }
    }

    /// One of the search problems, which have every part.
    const fn of_search(
        id: &'static str,
        title: &'static str,
        listing: &'static Listing,
        signature: Signature<'static>,
        lesson: &'static Lesson,
    ) -> Problem {
        Problem {
            id,
            title,
            signature,
            checker: Checker::Paths(lesson),
            inputs: Some(lesson),
            reference: Some(lesson),
            lesson: Some(lesson),
            listing: Some(listing),
        }
    }

    /// Whether the judge can make new inputs, and knows their answers.
    pub fn can_be_tested(&self) -> bool {
        self.inputs.is_some() && self.reference.is_some()
    }

    /// The name of the person's file that gives the right answers.
    pub fn reference_file(&self) -> Option<&'static str> {
        self.reference?.file()
    }

    pub fn reference_time(&self) -> Duration {
        self.reference.map_or(Duration::ZERO, Reference::time_spent)
    }

    /// Its number on LeetCode or LintCode. It is empty for a problem that neither has.
    pub fn number(&self) -> &'static str {
        self.id.trim_start_matches(char::is_alphabetic)
    }

    pub fn package(&self) -> Option<&'static str> {
        Some(self.listing?.package)
    }

    /// It is listed, and is not one of the search problems.
    pub fn is_in_study_list(&self) -> bool {
        self.listing.is_some() && self.lesson.is_none()
    }

    pub fn pitfalls(&self) -> &'static [&'static Pitfall] {
        self.lesson.map_or(&[], |lesson| lesson.pitfalls)
    }
}
