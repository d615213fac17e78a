//! Constraints as the inputs of a problem.

use fastrand::Rng;

use super::{Arrangement, Constraints};
use crate::model::Input;
use crate::problem::{Inputs, SimplerInputs, Size};

impl Constraints {
    /// A run compares the answers for only the first few, so a deep tree comes early.
    fn arrangements(&self) -> Vec<Arrangement> {
        let mut all = Arrangement::ALL.to_vec();
        if self.has_tree()
            && let Some(random) = all.iter().position(|&it| it == Arrangement::RANDOM)
        {
            all.insert(random + 1, Arrangement::BROOM);
        }
        all
    }
}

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
        self.arrangements().len()
    }

    fn large(&self, rng: &mut Rng, shape: usize, size: usize) -> Option<Input> {
        Constraints::large(self, rng, *self.arrangements().get(shape)?, size)
    }
}
