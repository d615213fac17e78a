//! Word lists of a chosen shape.

use std::collections::HashSet;

use fastrand::Rng;

use super::words::{Alphabet, End, graph};
use crate::model::{Input, input};

pub type Word = Vec<u8>;

pub fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

/// The input for these words, shuffled, since the order of a list must not help a solution.
pub fn ladder(rng: &mut Rng, begin: &[u8], end: &[u8], mut words: Vec<Word>) -> Input {
    rng.shuffle(&mut words);
    in_order(begin, end, &words)
}

pub fn in_order(begin: &[u8], end: &[u8], words: &[Word]) -> Input {
    let text = |word: &[u8]| String::from_utf8_lossy(word).into_owned();
    input![text(begin), text(end), words.iter().map(|word| text(word)).collect::<Vec<_>>()]
}

/// The words that `begin` can reach, by their distance from it.
pub fn levels(begin: &[u8], words: &[Word]) -> Vec<Vec<Word>> {
    // A goal that can never be entered makes the search visit all that it can.
    let input = ladder(&mut Rng::with_seed(0), begin, &vec![b'~'; begin.len()], words.to_vec());
    let graph = graph(&input, End::Free);
    let search = graph.restricted(|_, to| to != graph.goal).search();
    search
        .levels
        .iter()
        .map(|level| graph.labels(level).into_iter().map(Word::from).collect())
        .collect()
}

/// An input whose two ends are in two lists that are not connected.
pub fn islands(rng: &mut Rng, [first, second]: [Vec<Word>; 2]) -> Input {
    ladder(rng, &first[0].clone(), &second[0].clone(), [first, second].concat())
}

/// Distinct random words, with the letter at each position taken from that position's choices.
pub fn sample(rng: &mut Rng, choices: &[&[u8]], count: usize) -> Vec<Word> {
    distinct(count, |_| choices.iter().map(|letters| pick(rng, letters)).collect())
}

/// Each word is a random earlier word with one letter changed. The first `fixed` positions never
/// change.
pub fn tree(
    rng: &mut Rng,
    alphabet: Alphabet,
    root: &[u8],
    fixed: usize,
    count: usize,
) -> Vec<Word> {
    distinct(count, |words| {
        if words.is_empty() {
            return root.to_vec();
        }
        let mut word = pick(rng, words);
        word[rng.usize(fixed..root.len())] = pick(rng, alphabet.letters());
        word
    })
}

/// Two trees that differ in their first two letters. The words are made longer if `count` needs
/// that.
pub fn two_trees(rng: &mut Rng, alphabet: Alphabet, length: usize, count: usize) -> Input {
    let letters = alphabet.letters();
    let length = length.max(count.ilog(letters.len()) as usize + 3);
    let trees =
        [0, 1].map(|side| tree(rng, alphabet, &vec![letters[side]; length], 2, count.div_ceil(2)));
    islands(rng, trees)
}

fn distinct(count: usize, mut propose: impl FnMut(&[Word]) -> Word) -> Vec<Word> {
    let (mut words, mut taken) = (Vec::new(), HashSet::new());
    while words.len() < count {
        let word = propose(&words);
        if taken.insert(word.clone()) {
            words.push(word);
        }
    }
    words
}
