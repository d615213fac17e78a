//! The inputs to try and to time: those of 127, with prices.

use fastrand::Rng;

use super::{DEAREST, LETTERS, WORD_LADDER, Weighted, prices};
use crate::model::Input;
use crate::problem::{Inputs, Scaled, Simpler, Size};

impl Inputs for Weighted {
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        // Only a list with several ways round can make a price matter.
        let size = if rng.u8(..4) == 0 { Size::Roomy } else { size };
        let words = WORD_LADDER.family.generate(rng, size);
        at_random_prices(rng, &words)
    }

    fn simplify<'a>(&self, input: &'a Input) -> Simpler<'a> {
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
        Box::new(WORD_LADDER.family.simplify(input).chain(cheaper))
    }

    fn shapes(&self) -> Vec<Scaled<'_>> {
        vec![Box::new(|rng, size| {
            let words = WORD_LADDER.family.shapes()[0](rng, size);
            priced(&words, (0..LETTERS).map(|_| rng.i64(1..=100)).collect())
        })]
    }
}

/// Prices of very different sizes make a longer ladder the cheaper one.
pub fn at_random_prices(rng: &mut Rng, words: &Input) -> Input {
    let most = [9, 100, DEAREST][rng.usize(..3)];
    let price = |_| if rng.bool() { rng.i64(1..=most) } else { rng.i64(1..=most / 4) };
    priced(words, (0..LETTERS).map(price).collect())
}

pub fn priced(words: &Input, prices: Vec<i64>) -> Input {
    Input([&words.0[..3], &[prices.into()]].concat())
}
