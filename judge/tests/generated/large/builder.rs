//! The parts of word lists that only the stored cases need.

use judge_core::model::Input;
use judge_core::problem::ladder::shapes::{Word, ladder};
use judge_core::problem::ladder::word_lists::Builder;

pub trait Parts {
    /// Adds a chain through these words. Adds nothing if the chain would touch the rest of the
    /// list.
    fn walk(&mut self, from: &Word, through: &[Word]) -> Option<Word>;

    fn leaves(&mut self, of: &Word, count: usize);

    /// Adds diamonds in a row, and returns the last word. A diamond is two parallel paths of two
    /// steps, so each one doubles the number of shortest paths.
    fn diamonds(&mut self, from: &Word, count: usize) -> Word;

    fn ladder_from(self, begin: &Word) -> Input;
}

impl Parts for Builder<'_> {
    fn walk(&mut self, from: &Word, through: &[Word]) -> Option<Word> {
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

    fn leaves(&mut self, of: &Word, count: usize) {
        let mut leaves = vec![of.clone()];
        for _ in 0..count {
            leaves.push(self.attach(&leaves));
        }
    }

    fn diamonds(&mut self, from: &Word, count: usize) -> Word {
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

    fn ladder_from(mut self, begin: &Word) -> Input {
        self.words.retain(|word| word != begin);
        self.words.push(self.start.clone());
        ladder(self.rng, begin, &self.start, self.words)
    }
}
