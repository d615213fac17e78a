//! Small ladders on which searches go wrong, and ways to make one smaller still.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::shapes::{Word, ladder, levels, pick};
use super::words::Alphabet;
use crate::model::{Input, input};

/// A few letters at a few positions make a dense list, full of ties, triangles and detours.
pub fn input(
    rng: &mut Rng,
    alphabet: Alphabet,
    lengths: &RangeInclusive<usize>,
    most: usize,
) -> Input {
    let short = 3.clamp(*lengths.start(), *lengths.end());
    let length =
        if rng.u8(..4) == 0 { rng.usize(lengths.clone()) } else { short + rng.usize(..2) - 1 };
    let length = length.max(*lengths.start());
    let mut positions: Vec<usize> = (0..length).collect();
    rng.shuffle(&mut positions);
    positions.truncate(if rng.u8(..5) == 0 { length } else { rng.usize(2..=4) });

    let all = alphabet.letters();
    let mut letters = vec![all[0], all[all.len() - 1]];
    letters.extend((0..rng.usize(1..=3)).map(|_| pick(rng, all)));

    // Each word is a change of an earlier one: of a recent one for long ways, of any for bushes.
    let reach = pick(rng, &[1, 2, 4, usize::MAX]);
    let count = pick(rng, &[3, 6, 8, 10, 12, 12, 16, 30]).min(most + 1);
    let mut words: Vec<Word> = vec![(0..length).map(|_| pick(rng, &letters)).collect()];
    for _ in 0..3 * count {
        let mut word = pick(rng, &words[words.len().saturating_sub(reach)..]);
        for _ in 0..pick(rng, &[1, 1, 1, 1, 1, 1, 1, 2]) {
            word[pick(rng, &positions)] = pick(rng, &letters);
        }
        if words.len() < count && !words.contains(&word) {
            words.push(word);
        }
    }

    let begin = pick(rng, &words);
    let end = match rng.u8(..2) {
        0 => pick(rng, &words),
        _ => pick(rng, &levels(&begin, &words).pop().unwrap_or_default()),
    };
    let (begin_listed, end_listed) = (rng.u8(..3) == 0, rng.u8(..8) != 0);
    words.retain(|word| (begin_listed || *word != begin) && (end_listed || *word != end));
    if alphabet == Alphabet::Genes && !words.is_empty() && rng.u8(..6) == 0 {
        words.push(pick(rng, &words));
    }
    ladder(rng, &begin, &end, words)
}

pub fn simplify(input: &Input) -> Vec<Input> {
    let (begin, end, list) = (input.text(0), input.text(1), input.texts(2));
    let without =
        |gone: &str| list.iter().copied().filter(|&word| word != gone).collect::<Vec<_>>();
    let mut simpler = Vec::new();
    for &word in &list {
        simpler.push(input![word, end, without(word)]);
        simpler.push(input![begin, word, without(end)]);
    }
    for position in 0..begin.len() {
        let cut = |word: &str| [&word[..position], &word[position + 1..]].concat();
        simpler.push(input![
            cut(begin),
            cut(end),
            list.iter().map(|word| cut(word)).collect::<Vec<_>>()
        ]);
    }
    simpler
}
