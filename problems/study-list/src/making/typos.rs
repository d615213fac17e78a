//! Strings that are one step from a given one.

use fastrand::Rng;

use super::text;

/// `word` with one character of the alphabet added, one removed, or one replaced. Both are ASCII.
pub fn mistyped(rng: &mut Rng, word: &str, alphabet: &str) -> String {
    let (removed, added) = [(0, 1), (1, 0), (1, 1)][rng.usize(..3)];
    let removed = word.len().min(removed);
    let at = rng.usize(..=word.len() - removed);
    format!("{}{}{}", &word[..at], text(rng, added, alphabet), &word[at + removed..])
}
