//! Word lists of a chosen shape.

use std::collections::HashSet;

use fastrand::Rng;

use super::words::{Alphabet, End, differences, graph};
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

/// The input that asks for a way from the first word to a farthest one, up to `most_steps` away.
pub fn far_apart(rng: &mut Rng, words: Vec<Word>, most_steps: usize) -> Input {
    let begin = words[0].clone();
    let levels = levels(&begin, &words);
    let end = pick(rng, &levels[most_steps.min(levels.len() - 1)]);
    ladder(rng, &begin, &end, words)
}

/// The input that asks for a way between two lists that do not touch.
pub fn islands(rng: &mut Rng, [first, second]: [Vec<Word>; 2]) -> Input {
    ladder(rng, &first[0].clone(), &second[0].clone(), [first, second].concat())
}

/// Distinct random words, with the letter at each position taken from that position's choices.
pub fn sample(rng: &mut Rng, choices: &[&[u8]], count: usize) -> Vec<Word> {
    distinct(count, |_| choices.iter().map(|letters| pick(rng, letters)).collect())
}

/// Words that each change one letter of a random earlier one, past the first `fixed` positions.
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

/// Two trees, kept apart by their first two letters. Words grow longer if they must, to make room.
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

/// Builds a list in which words are neighbours only where the builder says so.
pub struct Builder<'a> {
    rng: &'a mut Rng,
    letters: &'static [u8],
    pub start: Word,
    /// Every word so far but the start.
    pub words: Vec<Word>,
}

impl<'a> Builder<'a> {
    pub fn new(rng: &'a mut Rng, alphabet: Alphabet, length: usize) -> Self {
        let start = (0..length).map(|_| pick(rng, alphabet.letters())).collect();
        Builder { rng, letters: alphabet.letters(), start, words: Vec::new() }
    }

    /// Whether `word` is new, and has no neighbours so far but those that are `meant`.
    pub fn fits(&self, word: &Word, meant: &[Word]) -> bool {
        let is_apart =
            |other: &Word| differences(word, other) > usize::from(!meant.contains(other));
        self.words.iter().chain([&self.start]).all(is_apart)
    }

    pub fn change(&mut self, word: &Word) -> Word {
        let mut changed = word.clone();
        changed[self.rng.usize(..word.len())] = pick(self.rng, self.letters);
        changed
    }

    /// Adds a neighbour of `meant[0]`.
    fn attach(&mut self, meant: &[Word]) -> Word {
        loop {
            let word = self.change(&meant[0]);
            if self.fits(&word, meant) {
                self.words.push(word.clone());
                return word;
            }
        }
    }

    /// Adds a thin chain, and returns its last word.
    pub fn chain(&mut self, from: &Word, steps: usize) -> Word {
        (0..steps).fold(from.clone(), |word, _| self.attach(&[word]))
    }

    /// Adds a thin chain through these words, or nothing if it would touch the rest of the list.
    pub fn walk(&mut self, from: &Word, through: &[Word]) -> Option<Word> {
        let (mut word, before) = (from.clone(), self.words.len());
        for target in through {
            let mut positions: Vec<usize> = (0..word.len()).collect();
            positions.retain(|&at| word[at] != target[at]);
            self.rng.shuffle(&mut positions);
            for at in positions {
                let last = word.clone();
                word[at] = target[at];
                if !self.fits(&word, &[last]) {
                    self.words.truncate(before);
                    return None;
                }
                self.words.push(word.clone());
            }
        }
        Some(word)
    }

    pub fn leaves(&mut self, of: &Word, count: usize) {
        let mut family = vec![of.clone()];
        for _ in 0..count {
            family.push(self.attach(&family));
        }
    }

    /// Adds diamonds in a row, and returns the last word. Each is two parallel ways of two steps,
    /// and so doubles the number of shortest paths.
    pub fn diamonds(&mut self, from: &Word, count: usize) -> Word {
        (0..count).fold(from.clone(), |near, _| {
            loop {
                let sides = [self.change(&near), self.change(&near)];
                let both =
                    |at: usize| if sides[0][at] == near[at] { sides[1][at] } else { sides[0][at] };
                let far: Word = (0..near.len()).map(both).collect();
                if self.fits(&far, &[])
                    && sides.iter().all(|side| self.fits(side, std::slice::from_ref(&near)))
                {
                    self.words.extend(sides.into_iter().chain([far.clone()]));
                    break far;
                }
            }
        })
    }

    pub fn ladder_to(self, end: &Word) -> Input {
        ladder(self.rng, &self.start, end, self.words)
    }

    pub fn ladder_from(mut self, begin: &Word) -> Input {
        self.words.retain(|word| word != begin);
        self.words.push(self.start.clone());
        ladder(self.rng, begin, &self.start, self.words)
    }
}
