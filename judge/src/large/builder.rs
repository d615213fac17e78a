//! Word lists with no step in them but those that are meant.

use fastrand::Rng;

use crate::model::Input;
use crate::problem::ladder::shapes::{Word, ladder, pick};
use crate::problem::ladder::words::{Alphabet, differences};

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
        let mut rules = vec![of.clone()];
        for _ in 0..count {
            rules.push(self.attach(&rules));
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
