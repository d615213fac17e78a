//! What a problem's `rules.rs` can add to its README.

use fastrand::Rng;
use judge_core::constraints::Arrangement;
use judge_core::model::Input;
use judge_core::problem::{Answers, Signature};
use serde_json::Value;

/// Makes an input of about the size `n`. If it breaks a constraint, it is dropped.
pub type Maker = fn(&mut Rng, usize) -> Input;

pub struct Rules {
    pub answers: Answers,
    /// Whether an input keeps the README's promises. It has already kept the other constraints.
    pub promise: Option<fn(&Input) -> bool>,
    /// Each is a name, and an input as an example writes it.
    pub edge_cases: &'static [(&'static str, &'static str)],
    pub small: Small,
    /// How many small inputs a run tries. `None` is the usual number.
    pub count: Option<usize>,
    pub large: &'static [Large],
    /// Simpler inputs for the shrinker, where the constraints cannot give them. Each must be shorter.
    pub simpler: Option<fn(&Input) -> Vec<Input>>,
    /// Rewrites the answer of `solution.rs`, where LeetCode shows only a part of it.
    pub shown: Option<fn(Value) -> Value>,
    /// Adds what a declaration in Java cannot say, such as the kind of a `Node`.
    pub signature: Option<fn(Signature<'static>) -> Signature<'static>>,
    /// LeetCode's problems outside the list whose method has the same name and types.
    pub same_method: &'static [u32],
}

/// Where the small inputs come from. A maker gets an `n` from 1 to 40, and mostly up to 8.
#[derive(Clone, Copy)]
pub enum Small {
    FromConstraints,
    /// One input in four still comes from the constraints.
    Mostly(Maker),
    Only(Maker),
}

/// A case that decides whether a solution is fast enough.
#[derive(Clone, Copy)]
pub struct Large {
    pub name: &'static str,
    pub source: Source,
}

#[derive(Clone, Copy)]
pub enum Source {
    /// As large as the constraints allow.
    Constraints(Arrangement),
    /// With the largest `n`. The judge also uses smaller ones, down to 1.
    Own(Maker, usize),
}

impl Rules {
    pub const USUAL: Rules = Rules {
        answers: Answers::One,
        promise: None,
        edge_cases: &[],
        small: Small::FromConstraints,
        count: None,
        large: &[Large::RANDOM, Large::ASCENDING, Large::DESCENDING, Large::EQUAL, Large::PATH],
        simpler: None,
        shown: None,
        signature: None,
        same_method: &[],
    };
}

impl Large {
    pub const RANDOM: Large = Large::arranged("random", Arrangement::RANDOM);
    pub const ASCENDING: Large = Large::arranged("ascending", Arrangement::ASCENDING);
    pub const DESCENDING: Large = Large::arranged("descending", Arrangement::DESCENDING);
    /// Every value is the greatest that is legal.
    pub const EQUAL: Large = Large::arranged("all-equal", Arrangement::ALL_EQUAL);
    pub const TWO_VALUES: Large = Large::arranged("two-values", Arrangement::TWO_VALUES);
    /// A tree that is one long path.
    pub const PATH: Large = Large::arranged("path", Arrangement::PATH);
    /// Each argument that is one number has its greatest value.
    pub const NUMBERS: Large = Large::arranged("numbers", Arrangement::LARGE_SCALARS);

    pub const fn new(name: &'static str, largest: usize, maker: Maker) -> Large {
        Large { name, source: Source::Own(maker, largest) }
    }

    const fn arranged(name: &'static str, arrangement: Arrangement) -> Large {
        Large { name, source: Source::Constraints(arrangement) }
    }
}
