//! Building word lists in which only the chosen words are neighbours.

use crate::model::Input;
use crate::problem::ladder::shapes::{Word, ladder, levels, pick, sample};
use crate::problem::ladder::words::{Alphabet, differences};
use fastrand::Rng;

/// Builds a list in which words are neighbours only where the builder says so.
pub struct Builder<'a> {
    pub rng: &'a mut Rng,
    letters: &'static [u8],
    pub start: Word,
    /// Every word so far, except the start.
    pub words: Vec<Word>,
}

impl<'a> Builder<'a> {
    pub fn new(rng: &'a mut Rng, alphabet: Alphabet, length: usize) -> Self {
        let start = (0..length).map(|_| pick(rng, alphabet.letters())).collect();
        Builder { rng, letters: alphabet.letters(), start, words: Vec::new() }
    }

    /// Whether `word` is new, and all its neighbours so far are in `meant`.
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
    pub fn attach(&mut self, meant: &[Word]) -> Word {
        loop {
            let word = self.change(&meant[0]);
            if self.fits(&word, meant) {
                self.words.push(word.clone());
                return word;
            }
        }
    }

    /// Adds a chain with no branches, and returns its last word.
    pub fn chain(&mut self, from: &Word, steps: usize) -> Word {
        (0..steps).fold(from.clone(), |word, _| self.attach(&[word]))
    }

    pub fn ladder_to(self, end: &Word) -> Input {
        ladder(self.rng, &self.start, end, self.words)
    }
}

pub fn chain(rng: &mut Rng, alphabet: Alphabet, letters: usize, words: usize) -> Input {
    let mut list = Builder::new(rng, alphabet, letters);
    let end = list.chain(&list.start.clone(), words);
    list.ladder_to(&end)
}

/// An input from the first word to one of the farthest words, at most `most_steps` away.
pub fn far_apart(rng: &mut Rng, words: Vec<Word>, most_steps: usize) -> Input {
    let begin = words[0].clone();
    let levels = levels(&begin, &words);
    let end = pick(rng, &levels[most_steps.min(levels.len() - 1)]);
    ladder(rng, &begin, &end, words)
}

/// Four positions vary, so each word has dozens of neighbours.
pub fn scattered(rng: &mut Rng, count: usize) -> Input {
    let mut choices = [b"m".as_slice(); 10];
    [1, 4, 6, 9].into_iter().for_each(|position| choices[position] = b"abcdefghiz");
    let words = sample(rng, &choices, count);
    far_apart(rng, words, usize::MAX)
}
