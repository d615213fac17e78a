//! What the judge has to know about a problem.

pub mod buses;
mod checker;
mod comparison;
pub mod grid;
pub mod instance;
pub mod ladder;
pub mod lock;
mod names;
pub mod pitfall;
mod signature;
#[cfg(test)]
mod tests;
pub mod weighted;

use std::ops::RangeInclusive;

use fastrand::Rng;
use serde_json::Value;

use crate::model::{AnswerKind, Graph, Input, State};
use crate::text::{plural, thousands};
pub use checker::{Check, Checker};
pub use comparison::Leniency;
pub use names::find;
use pitfall::Pitfall;
pub use signature::{Collection, Parameter, Signature, Site};

/// The one list of problems. Each line has a problem's definition and its crate.
#[doc(hidden)]
#[macro_export]
macro_rules! with_every_problem {
    ($callback:ident) => {
        $callback! {
            ladder::WORD_TRANSFORMER => p17_22_word_transformer,
            ladder::WORD_LADDER_II => p126_word_ladder_ii,
            ladder::WORD_LADDER => p127_word_ladder,
            ladder::GENE_MUTATION => p433_gene_mutation,
            ladder::LINTCODE_WORD_LADDER_II => lint121_word_ladder_ii,
            lock::OPEN_THE_LOCK => p752_open_the_lock,
            buses::BUS_ROUTES => p815_bus_routes,
            grid::BINARY_MATRIX => p1091_binary_matrix,
            weighted::WEIGHTED_LADDER => weighted_word_ladder,
        }
    };
}
pub use with_every_problem;

macro_rules! definitions {
    ($($definition:path => $package:ident,)+) => { &[$(&$definition),+] };
}
pub static PROBLEMS: &[&Problem] = with_every_problem!(definitions);

pub struct Problem {
    pub id: &'static str,
    pub package: &'static str,
    pub title: &'static str,
    pub chinese_title: &'static str,
    /// Its place in the teaching order.
    pub difficulty: u8,
    pub signature: Signature<'static>,
    pub checker: Checker,
    /// Without one, the judge knows only the answers that it is given.
    pub oracle: Option<Oracle>,
}

/// What lets the judge find the right answer to any input, make inputs, and name mistakes.
pub struct Oracle {
    pub answer_kind: AnswerKind,
    pub rules: &'static dyn Rules,
    /// In order of priority: the first one whose detector matches is named.
    ///
    /// A detector that only asks which inputs fail comes first, such as "only those with no path".
    /// Then come those that simulate a wrong graph or a wrong search. `list-scan` depends on
    /// timing, and comes last.
    pub pitfalls: &'static [&'static Pitfall],
}

/// What a problem means. Every input that it sees has the shape of the problem's parameters.
pub trait Rules: Inputs {
    /// Refuses an input for which the problem has no meaning.
    fn validate(&self, input: &Input) -> Result<(), Malformed>;

    /// Which of the statement's constraints a valid input breaks, if any.
    fn beyond(&self, input: &Input, expected: &Value) -> Option<String>;

    /// The graph that the oracle searches.
    fn graph<'a>(&self, input: &'a Input) -> Graph<'a>;

    /// For a problem that returns paths: a test that says where one goes wrong.
    fn path_checker<'a>(&self, _input: &'a Input) -> Option<PathChecker<'a>> {
        None
    }

    /// The orders in which solutions usually visit a state's neighbours, besides the graph's own
    /// order.
    fn orders(&self) -> &[Order] {
        &[|_, _, to| to]
    }
}

/// Which inputs to try, and to time.
pub trait Inputs: Sync {
    /// An input on which searches often go wrong. Inputs beyond the constraints are dropped later.
    fn generate(&self, rng: &mut Rng, size: Size) -> Input;

    /// Simpler inputs for the shrinker to try, besides those with list items removed.
    fn simplify<'a>(&self, input: &'a Input) -> SimplerInputs<'a>;

    /// There is one function for each shape of input that can make a solution slow. Each makes an
    /// input of about the given size, on which no search can stop early.
    fn shapes(&self) -> Vec<InputMaker<'_>>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Small,
    /// Large enough that a heuristic or a shortcut can mislead a search.
    Medium,
}

/// A sort key for the step from one state to another.
pub type Order = fn(&Graph, State, State) -> usize;
pub type InputMaker<'a> = Box<dyn Fn(&mut Rng, usize) -> Input + 'a>;
pub type SimplerInputs<'a> = Box<dyn Iterator<Item = Input> + 'a>;
pub type PathChecker<'a> = Box<dyn Fn(&[&str]) -> Result<(), String> + 'a>;

pub struct Malformed {
    /// The argument's position, then the indices that lead to the offending value.
    pub place: Vec<usize>,
    pub rule: String,
}

impl Problem {
    /// One that is known only by a file's method and examples. Its id is the name of that method.
    pub const fn from_file(signature: Signature<'static>, leniency: Leniency) -> Problem {
        let (id, checker) = (signature.method, Checker::Examples(leniency));
        Problem {
            id,
            package: "",
            title: "",
            chinese_title: "",
            difficulty: 0,
            signature,
            checker,
            oracle: None,
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.oracle.is_some()
    }

    /// Its number on LeetCode or LintCode. It is empty for a problem that neither has.
    pub fn number(&self) -> &'static str {
        self.id.trim_start_matches(char::is_alphabetic)
    }

    /// # Panics
    ///
    /// If it has none. Every problem in [`PROBLEMS`] has one, and only those are searched.
    pub fn oracle(&self) -> &Oracle {
        self.oracle.as_ref().expect("only a built-in problem is searched")
    }

    pub fn pitfalls(&self) -> &'static [&'static Pitfall] {
        self.oracle.as_ref().map_or(&[], |oracle| oracle.pitfalls)
    }
}

/// For [`Rules::validate`].
pub fn require(
    holds: bool,
    place: &[usize],
    rule: impl FnOnce() -> String,
) -> Result<(), Malformed> {
    if holds { Ok(()) } else { Err(Malformed { place: place.to_vec(), rule: rule() }) }
}

/// For [`Rules::beyond`].
pub fn outside(
    owner: &str,
    count: usize,
    noun: &str,
    allowed: &RangeInclusive<usize>,
) -> Option<String> {
    let rule = match (*allowed.start(), *allowed.end()) {
        (least, most) if least == most => format!("exactly {}", thousands(most)),
        (_, most) if count > most => format!("at most {}", thousands(most)),
        (least, _) => format!("at least {}", thousands(least)),
    };
    (!allowed.contains(&count))
        .then(|| format!("{owner} has {}, but must have {rule}", plural(count, noun)))
}
