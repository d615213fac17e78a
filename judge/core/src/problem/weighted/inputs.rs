//! The inputs to try and to time: those of 127, with prices.

use fastrand::Rng;

use super::{LENGTH_LESSON, LETTERS, MAX_PRICE, Weighted, prices};
use crate::model::Input;
use crate::problem::{Generator, InputMaker, SimplerInputs, Size};

impl Generator for Weighted {
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        // Prices matter only in a list with several different paths.
        let size = if rng.u8(..4) == 0 { Size::Medium } else { size };
        let words = LENGTH_LESSON.rules.generate(rng, size);
        at_random_prices(rng, &words)
    }

    fn simplify<'a>(&self, input: &'a Input) -> SimplerInputs<'a> {
        let (old, words) = (prices(input), input.texts(2).concat());
        let unless_written = |(&price, letter)| if words.contains(letter) { price } else { 1 };
        let mut cheaper: Vec<Vec<i64>> = vec![
            old.iter().zip('a'..).map(unless_written).collect(),
            old.iter().map(|price| price / 2 + price % 2).collect(),
        ];
        for letter in (0..LETTERS).filter(|&letter| old[letter] > 1) {
            let with = |price| [&old[..letter], &[price], &old[letter + 1..]].concat();
            cheaper.extend([1, old[letter] / 2, old[letter] - 1].map(with));
        }
        let cheaper = cheaper.into_iter().map(|prices| priced(input, prices));
        Box::new(LENGTH_LESSON.rules.simplify(input).chain(cheaper))
    }

    fn shapes(&self) -> Vec<InputMaker<'_>> {
        vec![Box::new(|rng, size| {
            let words = LENGTH_LESSON.rules.shapes()[0](rng, size);
            priced(&words, (0..LETTERS).map(|_| rng.i64(1..=100)).collect())
        })]
    }
}

/// Prices of very different sizes make a longer ladder the cheaper one.
pub fn at_random_prices(rng: &mut Rng, words: &Input) -> Input {
    let most = [9, 100, MAX_PRICE][rng.usize(..3)];
    let price = |_| if rng.bool() { rng.i64(1..=most) } else { rng.i64(1..=most / 4) };
    priced(words, (0..LETTERS).map(price).collect())
}

pub fn priced(words: &Input, prices: Vec<i64>) -> Input {
    Input([&words.0[..3], &[prices.into()]].concat())
}
