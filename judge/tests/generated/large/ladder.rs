//! The generated large cases of the ladder problems.

use std::collections::HashSet;

use fastrand::Rng;
use judge_core::model::Input;
use judge_core::problem::ladder::shapes::{Word, in_order, islands, ladder, sample, two_trees};
use judge_core::problem::ladder::word_lists::{Builder, chain, far_apart};
use judge_core::problem::ladder::words::Alphabet::{Genes, Lowercase};

use super::builder::Parts;
use super::{LargeCase, collisions};

/// The cases that every ladder of words has, and then the problem's own.
pub fn with(rng: &mut Rng, limits: Limits, own: fn(&mut Rng) -> Vec<LargeCase>) -> Vec<LargeCase> {
    let mut cases = common(rng, limits);
    cases.extend(own(rng));
    // Words of five letters never collide under the usual keys.
    if limits.letters > 5 {
        let note = "The only ladder has pairs of words with the same integer key: in base 26, 31, 131 and others, in 32 or 64 bits or modulo a prime.";
        cases.push(LargeCase::new(
            "words-that-hash-alike",
            note,
            collisions::ladder(rng, limits.letters),
        ));
    }
    cases
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub letters: usize,
    /// How many words a search may have to visit. More would reject solutions that LeetCode
    /// accepts, such as a queue of paths.
    pub searched: usize,
    pub listed: usize,
}

fn common(rng: &mut Rng, limits: Limits) -> Vec<LargeCase> {
    let Limits { letters, searched: words, listed: most } = limits;
    // Each half of the list is taken from the smallest cube of words that it fills to about two
    // thirds.
    let length = if words > 500 { 4 } else { 3 };
    let side = (2_usize..).find(|side| side.pow(length) * 4 >= words * 3).unwrap_or_default();
    let all = Lowercase.letters();
    let halves = [&all[..side], &all[26 - side..]]
        .map(|half| sample(rng, &vec![half; length as usize], words / 2));
    vec![
        LargeCase::new(
            "longest-chain",
            "One ladder with no branches goes through the whole list.",
            // Short words keep a search that compares all pairs well within the limit.
            chain(rng, Lowercase, 4, words),
        ),
        LargeCase::new(
            "longest-list",
            "The list has the largest allowed length, and the short ladder uses its first and last words.",
            longest_list(rng, if most > words { 6 } else { letters }, most),
        ),
        LargeCase::new(
            "crowd-beside-the-ladder",
            "24 words are all neighbours of each other, and none of them leads to the end.",
            crowd(rng),
        )
        .exposing("unmarks-on-backtrack"),
        LargeCase::new(
            "widest-level",
            "The first word has every neighbour that it can have, and the next level fills the list.",
            // Longer words would make the level no wider, and every run slower.
            widest_level(rng, 5, words),
        ),
        LargeCase::new(
            "no-path-in-dense-list",
            "Each end is in its own dense group of words. The groups are not connected, so the search has to visit a whole group.",
            islands(rng, halves),
        ),
        LargeCase::new(
            "every-position-and-letter",
            "The only ladder needs each letter at each position.",
            every_change(rng, letters),
        ),
    ]
}

/// All these are beyond the constraints. A bank of ten genes is small enough to write directly.
pub fn banks(rng: &mut Rng) -> Vec<LargeCase> {
    let bank = sample(rng, &[Genes.letters(); 8], 5_000);
    vec![
        LargeCase::new("larger-bank", "One chain through sixteen genes.", chain(rng, Genes, 8, 16)),
        LargeCase::new(
            "larger-bank-of-longer-genes",
            "One chain through forty genes of twenty letters.",
            chain(rng, Genes, 20, 40),
        ),
        LargeCase::new(
            "bank-of-thousands",
            "There are 5,000 random genes, and the end is one of the farthest.",
            far_apart(rng, bank, usize::MAX),
        ),
        LargeCase::new(
            "no-path-in-larger-bank",
            "Each end has a hundred genes of its own.",
            two_trees(rng, Genes, 8, 200),
        ),
    ]
}

pub fn diamond_run(rng: &mut Rng) -> Vec<LargeCase> {
    let mut list = Builder::new(rng, Lowercase, 5);
    let end = list.diamonds(&list.start.clone(), 64);
    let note = "The path splits and joins again 64 times. If a word can enter the queue twice, the queue doubles each time.";
    vec![
        LargeCase::new("run-of-diamonds", note, list.ladder_to(&end)).exposing("late-visited-mark"),
    ]
}

pub fn many_ladders(rng: &mut Rng) -> Vec<LargeCase> {
    let note = "Billions of shortest paths start at the first word and never reach the end. The only ladder is one chain.";
    let (list, end) = dead_ends(rng);
    let at_start = LargeCase::new("dead-ends-at-the-start", note, list.ladder_to(&end));

    let note = "Billions of shortest paths start at the end word and never reach the first word. The only ladder is one chain.";
    let (list, end) = dead_ends(rng);
    let at_end = LargeCase::new("dead-ends-at-the-end", note, list.ladder_from(&end));

    let note = "Billions of useless paths start at each end. Only a search that lists ladders from the middle avoids them.";
    let mut list = Builder::new(rng, Lowercase, 5);
    let end = list.chain(&list.start.clone(), 134);
    list.diamonds(&list.start.clone(), 32);
    list.diamonds(&end, 32);
    let at_both = LargeCase::new("dead-ends-at-both-ends", note, list.ladder_to(&end));

    let note =
        "512 ladders of 39 words: 99,840 letters, just under the most that an answer may hold.";
    let mut list = Builder::new(rng, Lowercase, 5);
    let middle = list.diamonds(&list.start.clone(), 9);
    let end = list.chain(&middle, 20);
    let largest = LargeCase::new("largest-answer", note, list.ladder_to(&end));

    let note = "There are 4,608 short ladders, through words that have 24 parents each.";
    let most = LargeCase::new("thousands-of-ladders", note, fans(rng));

    let explosions = [at_start, at_end, at_both].map(|case| case.exposing("dead-end-explosion"));
    explosions.into_iter().chain([largest, most]).collect()
}

/// aaa → xaa → xya → bya → byz → bbz → bbb, for each choice of x, y and z: 24 × 8 × 24 ladders.
fn fans(rng: &mut Rng) -> Input {
    let others = &Lowercase.letters()[2..];
    let mut words = vec![b"bbb".to_vec()];
    for &any in others {
        words.extend([vec![any, b'a', b'a'], vec![b'b', b'b', any]]);
    }
    for &y in &others[..8] {
        words.push(vec![b'b', y, b'a']);
        words.extend(others.iter().flat_map(|&any| [vec![any, y, b'a'], vec![b'b', y, any]]));
    }
    ladder(rng, b"aaa", b"bbb", words)
}

fn dead_ends(rng: &mut Rng) -> (Builder<'_>, Word) {
    let mut list = Builder::new(rng, Lowercase, 5);
    let end = list.chain(&list.start.clone(), 67);
    list.diamonds(&list.start.clone(), 32);
    // These make a search that grows its smaller frontier choose the side with the diamonds.
    list.leaves(&end, 12);
    (list, end)
}

fn longest_list(rng: &mut Rng, letters: usize, words: usize) -> Input {
    let mut list = Builder::new(rng, Lowercase, letters);
    let (start, end) = (list.start.clone(), list.chain(&list.start.clone(), 6));
    let ladder = list.words;
    let mut others = sample(rng, &vec![Lowercase.letters(); letters], words + ladder.len() + 1);
    others.retain(|word| *word != start && !ladder.contains(word));
    in_order(&start, &end, &[&ladder[..3], &others[..words - ladder.len()], &ladder[3..]].concat())
}

/// The group of neighbours comes first in the list and in the alphabet, so a depth-first search
/// enters it first.
fn crowd(rng: &mut Rng) -> Input {
    let mut list = Builder::new(rng, Lowercase, 4);
    let start = list.start.clone();
    let crowd = changes(1).map(|change| changed(&start, change));
    list.words.extend(crowd.filter(|word| *word != start));
    let end = list.chain(&start, 14);
    in_order(&start, &end, &list.words)
}

/// Nearly the whole list lies two steps from the start, and the end is the first word found there.
pub fn star(words: usize) -> LargeCase {
    let start = Word::from("mmmmmm");
    let near: Vec<Word> = changes(6).map(|change| changed(&start, change)).collect();
    let far = near.iter().flat_map(|word| changes(6).map(|change| changed(word, change)));
    let mut listed = HashSet::from([start.clone()]);
    let list: Vec<Word> = near
        .iter()
        .cloned()
        .chain(far)
        .filter(|word| listed.insert(word.clone()))
        .take(words)
        .collect();
    let note = "One level has over 9,000 words.";
    LargeCase::new("one-huge-level", note, in_order(&start, b"aammmm", &list))
}

fn changes(letters: usize) -> impl Iterator<Item = (usize, u8)> {
    Lowercase
        .letters()
        .iter()
        .flat_map(move |&letter| (0..letters).map(move |position| (position, letter)))
}

fn changed(word: &Word, (position, letter): (usize, u8)) -> Word {
    [&word[..position], &[letter], &word[position + 1..]].concat()
}

fn widest_level(rng: &mut Rng, letters: usize, words: usize) -> Input {
    let mut list = Builder::new(rng, Lowercase, letters);
    let start = list.start.clone();
    list.words.extend(
        changes(letters).map(|change| changed(&start, change)).filter(|word| *word != start),
    );
    // The word that leads to the end is the last one that a search finds, whether it tries letters
    // or reads the list.
    let parents = [letters - 2, letters - 1].map(|position| changed(&start, (position, b'z')));
    let way_on = changed(&parents[0], (letters - 1, b'z'));
    list.words.push(way_on.clone());
    while list.words.len() < words - 2 {
        let near = list.change(&start);
        let far = list.change(&near);
        if far != start && !list.words.contains(&far) {
            list.words.push(far);
        }
    }
    let end = list.chain(&way_on, 2);
    let mut words = list.words;
    rng.shuffle(&mut words);
    words.sort_by_key(|word| (*word == way_on, parents.contains(word)));
    in_order(&start, &end, &words)
}

fn every_change(rng: &mut Rng, letters: usize) -> Input {
    let mut list = Builder::new(rng, Lowercase, letters);
    let mut word = list.start.clone();
    for change in changes(letters) {
        while !list.fits(&changed(&word, change), std::slice::from_ref(&word)) {
            word = list.chain(&word, 1);
        }
        word = changed(&word, change);
        list.words.push(word.clone());
    }
    list.ladder_to(&word)
}
