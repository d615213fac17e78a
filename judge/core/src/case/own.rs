//! The cases that a problem makes itself, and so does not store as files.

use anyhow::{Context, Result};
use fastrand::Rng;

use super::read::confirm;
use super::{Case, Origin};
use crate::problem::instance::Instance;
use crate::problem::{FixedInput, Problem};

const SEED: u64 = 3;
/// The name of every large case begins so.
pub const LARGE: &str = "large-";

/// Its examples and edge cases. It is an error if the reference disagrees with an example.
pub fn small(problem: &'static Problem) -> Result<Vec<Case>> {
    let case = |FixedInput { name, input, answer }| {
        let mut instance = Instance::new(problem, input)?;
        let stated = answer.map(|answer| confirm(&mut instance, answer)).transpose()?;
        anyhow::Ok(Case { stated, ..Case::bare(&name, Origin::BuiltIn, instance) })
    };
    let fixed = problem.inputs.map_or(Vec::new(), |inputs| inputs.fixed());
    fixed.into_iter().map(case).collect::<Result<_>>().with_context(|| {
        format!(
            "problems/{}/solution.rs gives the judge its right answers, but fails its own examples. If you have changed that file, restore it",
            problem.package().unwrap_or_default()
        )
    })
}

/// Its large cases. Each is made only when it is asked for.
pub fn large(problem: &'static Problem) -> impl Iterator<Item = Result<Case>> {
    let shapes = 0..problem.inputs.map_or(0, |inputs| inputs.shapes());
    shapes.filter_map(move |shape| {
        let (name, size) = problem.inputs?.full_size(shape)?;
        let input = problem.inputs?.large(&mut Rng::with_seed(SEED), shape, size)?;
        let instance = Instance::of_full_size(problem, input);
        Some(instance.map(|own| Case::bare(&format!("{LARGE}{name}"), Origin::BuiltIn, own)))
    })
}

/// If this is a large case: inputs of its shape, at the sizes that `choose` gives for its own size.
pub fn resized<Sizes: IntoIterator<Item = usize>>(
    case: &Case,
    choose: impl FnOnce(usize) -> Sizes,
) -> Option<impl Iterator<Item = Instance>> {
    let (problem, name) = (case.instance.problem, case.name.strip_prefix(LARGE)?);
    let inputs = problem.inputs.filter(|_| case.origin == Origin::BuiltIn)?;
    let (shape, size) = (0..inputs.shapes()).find_map(|shape| {
        let (own_name, size) = inputs.full_size(shape)?;
        (own_name == name).then_some((shape, size))
    })?;
    Some(choose(size).into_iter().filter_map(move |size| {
        let input = inputs.large(&mut Rng::with_seed(SEED), shape, size)?;
        Instance::official(problem, input).ok().flatten()
    }))
}
