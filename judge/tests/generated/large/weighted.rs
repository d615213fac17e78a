//! The large cases of `weighted`: those of 127, with prices.

use fastrand::Rng;
use judge_core::problem::ladder::WORD_LADDER;
use judge_core::problem::weighted::inputs::{at_random_prices, priced};
use judge_core::problem::weighted::{LETTERS, MAX_PRICE};

use super::LargeCase;

pub fn cases(rng: &mut Rng) -> Vec<LargeCase> {
    let mut cases = Vec::new();
    for LargeCase { name, note, input, .. } in super::cases(&WORD_LADDER, rng) {
        if name == "longest-chain" {
            let most_expensive = priced(&input, vec![MAX_PRICE; LETTERS]);
            let why = "5,000 steps at the highest price make the largest total that there can be.";
            cases.push(
                LargeCase::new("largest-total", why, most_expensive).exposing("small-infinity"),
            );
            let why = "The totals are odd numbers, and too large for a float of 32 bits to hold.";
            cases.push(LargeCase::new(
                "large-odd-totals",
                why,
                priced(&input, vec![MAX_PRICE - 1; LETTERS]),
            ));
            cases.push(LargeCase::new(name, note, priced(&input, vec![1; LETTERS])));
        } else {
            cases.push(LargeCase::new(name, note, at_random_prices(rng, &input)));
        }
    }
    let why = "Each word has dozens of neighbours, so its best total improves many times.";
    let words = judge_core::problem::ladder::word_lists::scattered(rng, 5_000);
    cases.push(LargeCase::new("many-ways-round", why, at_random_prices(rng, &words)));
    cases
}
