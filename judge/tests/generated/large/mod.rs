//! The generators of the stored cases that are too large to write by hand.

mod builder;
mod buses;
mod collisions;
mod grid;
pub mod ladder;
mod lock;
mod tests;
mod weighted;

use fastrand::Rng;
use judge_core::model::Input;
use judge_core::problem::Problem;

use ladder::{Limits, diamond_run, many_ladders, star};

pub struct LargeCase {
    pub name: &'static str,
    pub note: &'static str,
    pub pitfall: Option<&'static str>,
    pub input: Input,
}

pub fn cases(problem: &Problem, rng: &mut Rng) -> Vec<LargeCase> {
    let limits = |letters, searched, listed| Limits { letters, searched, listed };
    match problem.id {
        "17.22" => ladder::with(rng, limits(19, 2_000, 10_000), diamond_run),
        "126" => ladder::with(rng, limits(5, 500, 500), many_ladders),
        "127" => ladder::with(rng, limits(10, 5_000, 5_000), diamond_run),
        "lint121" => ladder::with(rng, limits(10, 2_000, 10_000), |rng| {
            [star(10_000)].into_iter().chain(many_ladders(rng)).collect()
        }),
        "433" => ladder::banks(rng),
        "752" => lock::cases(rng),
        "815" => buses::cases(rng),
        "1091" => grid::cases(rng),
        "weighted" => weighted::cases(rng),
        _ => Vec::new(),
    }
}

impl LargeCase {
    fn new(name: &'static str, note: &'static str, input: Input) -> Self {
        LargeCase { name, note, pitfall: None, input }
    }

    fn exposing(self, pitfall: &'static str) -> Self {
        LargeCase { pitfall: Some(pitfall), ..self }
    }
}
