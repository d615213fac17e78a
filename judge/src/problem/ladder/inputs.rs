//! The inputs to try and to time.

use fastrand::Rng;

use super::{Ladder, Variant, collisions, generate, large, shapes, workloads};
use crate::model::Input;
use crate::problem::{Inputs, LargeCase, Simpler, Size, Timing, Workload, Yardstick};

impl Inputs for Ladder {
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        match size {
            Size::Small => generate::small(rng, self.alphabet(), &self.letters, *self.words.end()),
            Size::Roomy => generate::roomy(rng, self.alphabet(), &self.letters, *self.words.end()),
        }
    }

    fn simplify<'a>(&self, input: &'a Input) -> Simpler<'a> {
        generate::simplify(input)
    }

    fn large_cases(&self, rng: &mut Rng) -> Vec<LargeCase> {
        // Deeper searches would reject right solutions that the sites accept, such as a queue of paths.
        let words = match self.variant {
            Variant::Genes => return large::banks(rng),
            Variant::All => 500,
            Variant::One | Variant::AllToAnyEnd => 2_000,
            Variant::Length => 5_000,
        };
        let mut cases = large::cases(rng, *self.letters.end(), words, *self.words.end());
        cases
            .extend((self.variant == Variant::AllToAnyEnd).then(|| large::star(*self.words.end())));
        cases.extend(if self.lists_all() {
            large::many_ladders(rng)
        } else {
            large::diamond_run(rng)
        });
        // Five letters fit any of the usual keys.
        if *self.letters.end() > 5 {
            let note = "The only ladder passes pairs of words that share a key: in base 26, 31, 131 and others, in 32 or 64 bits or modulo a prime.";
            let input = collisions::ladder(rng, *self.letters.end());
            cases.push(LargeCase::new("words-that-hash-alike", note, input));
        }
        cases
    }
}

impl Timing for Ladder {
    fn workloads(&self, rng: &mut Rng, english: Option<&str>) -> Vec<Workload> {
        match self.variant {
            Variant::Genes => workloads::of_genes(rng),
            _ => workloads::of_words(rng, english, self.lists_all()),
        }
    }

    fn yardsticks(&self) -> Vec<Yardstick> {
        let function = match self.variant {
            Variant::One => "one_ladder",
            Variant::All => "all_ladders",
            Variant::AllToAnyEnd => "all_ladders_to_any_end",
            Variant::Length => "ladder_length",
            Variant::Genes => "mutations",
        };
        let mut habits = vec![("textbook", "TIDY"), ("concat", "CONCATENATES")];
        // The search for all ladders never stops early, so there is no such habit to lose.
        if !self.lists_all() {
            habits.push(("no-stop", "NEVER_STOPS"));
        }
        let yardstick = |(name, habit)| Yardstick {
            name,
            source: include_str!("textbook.rs"),
            function: format!("{function}::<{habit}>"),
        };
        habits.into_iter().map(yardstick).collect()
    }

    fn scaled(&self, rng: &mut Rng, size: usize) -> Input {
        shapes::two_trees(rng, self.alphabet(), 10.min(*self.letters.end()), size)
    }
}
