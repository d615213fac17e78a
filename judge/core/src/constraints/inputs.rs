//! Constraints as the inputs of a problem.

use fastrand::Rng;

use super::{Arrangement, Constraints};
use crate::model::Input;
use crate::problem::{Inputs, SimplerInputs, Size};

impl Inputs for Constraints {
    fn beyond(&self, input: &Input) -> Option<String> {
        self.broken_by(input)
    }

    fn generate(&self, rng: &mut Rng, size: Size) -> Option<Input> {
        Constraints::generate(self, rng, size)
    }

    fn simplify<'a>(&'a self, input: &'a Input) -> SimplerInputs<'a> {
        Constraints::simplify(self, input)
    }

    fn shapes(&self) -> usize {
        Arrangement::ALL.len()
    }

    fn large(&self, rng: &mut Rng, shape: usize, size: usize) -> Option<Input> {
        Constraints::large(self, rng, *Arrangement::ALL.get(shape)?, size)
    }
}
