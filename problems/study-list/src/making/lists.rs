//! Lists of numbers, and strings.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use fastrand::Rng;

pub const LOWERCASE: &str = "abcdefghijklmnopqrstuvwxyz";

pub fn numbers(rng: &mut Rng, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
    (0..count).map(|_| rng.i64(range.clone())).collect()
}

/// Different numbers in a random order. There are fewer than `count` if the range has too few.
pub fn distinct(rng: &mut Rng, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
    if range.end() - range.start() < 8 * count as i64 {
        let mut all = shuffled(rng, range.collect());
        all.truncate(count);
        return all;
    }
    let mut seen = HashSet::with_capacity(count);
    let draws = std::iter::repeat_with(|| rng.i64(range.clone()));
    draws.filter(|&number| seen.insert(number)).take(count).collect()
}

pub fn shuffled<T>(rng: &mut Rng, mut list: Vec<T>) -> Vec<T> {
    rng.shuffle(&mut list);
    list
}

pub fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort();
    list
}

/// One item of a list that is not empty.
pub fn pick<T: Clone>(rng: &mut Rng, list: &[T]) -> T {
    list[rng.usize(..list.len())].clone()
}

/// `alphabet` is ASCII.
pub fn text(rng: &mut Rng, length: usize, alphabet: &str) -> String {
    (0..length).map(|_| char::from(pick(rng, alphabet.as_bytes()))).collect()
}

/// Some letters of the alphabet, so that the strings of a small input have much in common.
pub fn few_letters(rng: &mut Rng, alphabet: &str) -> String {
    let count = rng.usize(2..=4);
    match rng.bool() {
        true => alphabet.chars().take(count).collect(),
        false => text(rng, count, alphabet),
    }
}

/// The same letters in a random order.
pub fn anagram(rng: &mut Rng, word: &str) -> String {
    shuffled(rng, word.chars().collect()).into_iter().collect()
}

/// How many pairs of indices have numbers that add up to `sum`.
pub fn pairs_with_sum(numbers: &[i64], sum: i64) -> usize {
    let (mut earlier, mut pairs) = (HashMap::new(), 0);
    for &number in numbers {
        pairs += earlier.get(&(sum - number)).unwrap_or(&0);
        *earlier.entry(number).or_insert(0) += 1;
    }
    pairs
}
