//! Different words that get the same integer key.
//!
//! A key is the word read as a number in some base, modulo some number. Two words have the same key
//! if the differences between their letters are the digits of a multiple of that modulus.

use fastrand::Rng;
use judge_core::model::Input;
use judge_core::problem::ladder::shapes::Word;
use judge_core::problem::ladder::word_lists::Builder;
use judge_core::problem::ladder::words::Alphabet::Lowercase;

use super::builder::Parts;

const BASES: [i128; 7] = [26, 27, 31, 32, 33, 131, 256];
const MODULI: [i128; 4] = [1 << 32, 1 << 64, 1_000_000_007, 998_244_353];

/// One ladder that passes such a pair for each kind of key, reading the word from either end.
pub fn ladder(rng: &mut Rng, letters: usize) -> Input {
    let mut picker = rng.fork();
    let mut list = Builder::new(rng, Lowercase, letters);
    let mut last = list.chain(&list.start.clone(), 3);
    let keys = BASES.into_iter().flat_map(|base| MODULI.map(|modulus| (base, modulus)));
    for gaps in keys.filter_map(|(base, modulus)| gaps(base, modulus, letters)) {
        for gaps in [gaps.clone(), gaps.into_iter().rev().collect()] {
            last = loop {
                let with_room = |&gap: &i8| picker.i8(0.max(-gap)..26.min(26 - gap));
                let first: Vec<i8> = gaps.iter().map(with_room).collect();
                let second = first.iter().zip(&gaps).map(|(letter, gap)| letter + gap).collect();
                let pair: [Word; 2] = [first, second]
                    .map(|word| word.into_iter().map(|letter| b'a' + letter as u8).collect());
                if let Some(end) = list.walk(&last, &pair) {
                    break end;
                }
            };
        }
    }
    list.ladder_to(&last)
}

/// How far apart the letters of two such words are, if words of this length can collide.
fn gaps(base: i128, modulus: i128, letters: usize) -> Option<Vec<i8>> {
    (1..300_000).find_map(|times| {
        let mut rest = times * modulus;
        let digit = |_| {
            let digit = (rest + base / 2) % base - base / 2;
            rest = (rest - digit) / base;
            (digit.abs() < 26).then_some(digit as i8)
        };
        let digits: Vec<i8> = (0..letters).map(digit).collect::<Option<_>>()?;
        (rest == 0).then_some(digits)
    })
}
