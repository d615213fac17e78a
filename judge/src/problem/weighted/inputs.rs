//! The inputs to try and to time: those of 127, with prices.

use fastrand::Rng;

use super::mistakes::SMALL_INFINITY;
use super::{DEAREST, LETTERS, WORD_LADDER, Weighted, prices};
use crate::model::Input;
use crate::problem::{Inputs, LargeCase, Simpler, Size, Timing};

impl Inputs for Weighted {
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        // Only a list with several ways round can make a price matter.
        let size = if rng.u8(..4) == 0 { Size::Roomy } else { size };
        let words = WORD_LADDER.inputs.generate(rng, size);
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
        Box::new(WORD_LADDER.inputs.simplify(input).chain(cheaper))
    }

    fn large_cases(&self, rng: &mut Rng) -> Vec<LargeCase> {
        let mut cases = Vec::new();
        for LargeCase { name, note, input, .. } in WORD_LADDER.inputs.large_cases(rng) {
            if name == "longest-chain" {
                let dearest = priced(&input, vec![DEAREST; LETTERS]);
                let why =
                    "5,000 steps at the highest price make the largest total that there can be.";
                cases.push(LargeCase::new("largest-total", why, dearest).exposing(&SMALL_INFINITY));
                let why =
                    "The totals are odd numbers, and too large for a float of 32 bits to hold.";
                cases.push(LargeCase::new(
                    "large-odd-totals",
                    why,
                    priced(&input, vec![DEAREST - 1; LETTERS]),
                ));
                cases.push(LargeCase::new(name, note, priced(&input, vec![1; LETTERS])));
            } else {
                cases.push(LargeCase::new(name, note, at_random_prices(rng, &input)));
            }
        }
        for workload in WORD_LADDER.timing.workloads(rng, None) {
            if let ("scattered", Some(words)) = (workload.name.as_str(), workload.input) {
                let why =
                    "Each word has dozens of neighbours, so its price is bettered again and again.";
                cases.push(LargeCase::new("many-ways-round", why, at_random_prices(rng, &words)));
            }
        }
        cases
    }
}

impl Timing for Weighted {
    fn scaled(&self, rng: &mut Rng, size: usize) -> Input {
        let words = WORD_LADDER.timing.scaled(rng, size);
        priced(&words, (0..LETTERS).map(|_| rng.i64(1..=100)).collect())
    }
}

/// Prices of very different sizes make a longer ladder the cheaper one.
fn at_random_prices(rng: &mut Rng, words: &Input) -> Input {
    let most = [9, 100, DEAREST][rng.usize(..3)];
    let price = |_| if rng.bool() { rng.i64(1..=most) } else { rng.i64(1..=most / 4) };
    priced(words, (0..LETTERS).map(price).collect())
}

fn priced(words: &Input, prices: Vec<i64>) -> Input {
    Input([&words.0[..3], &[prices.into()]].concat())
}
