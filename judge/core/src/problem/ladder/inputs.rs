//! Small ladders on which searches go wrong, and ways to make one smaller still.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::Ladder;
use super::shapes::{Word, ladder, levels, pick, sample, two_trees};
use super::words::{Alphabet, End, graph};
use crate::model::{Input, input};
use crate::problem::{Generator, InputMaker, SimplerInputs, Size};

impl Generator for Ladder {
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        let make = if size == Size::Small { small } else { medium };
        make(rng, self.alphabet(), &self.letters, *self.words.end())
    }

    fn simplify<'a>(&self, input: &'a Input) -> SimplerInputs<'a> {
        simplify(input)
    }

    fn shapes(&self) -> Vec<InputMaker<'_>> {
        let letters = 10.min(*self.letters.end());
        vec![Box::new(move |rng, size| two_trees(rng, self.alphabet(), letters, size))]
    }
}

/// A few letters at a few positions make a dense list, full of ties, triangles and detours.
fn small(rng: &mut Rng, alphabet: Alphabet, lengths: &RangeInclusive<usize>, most: usize) -> Input {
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

    // Each word is an earlier word with a change. A recent word gives long paths, and any word
    // gives many branches.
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

/// A small random part of a cube of words is only just connected. Its ladders have many detours,
/// which mislead a search that moves towards the end.
fn medium(
    rng: &mut Rng,
    alphabet: Alphabet,
    lengths: &RangeInclusive<usize>,
    most: usize,
) -> Input {
    let (varying, side): (usize, usize) = if most < 100 {
        pick(rng, &[(3, 3), (3, 4), (4, 3)])
    } else {
        pick(rng, &[(3, 5), (4, 3), (4, 4), (5, 3), (5, 4)])
    };
    let letters = rng.choose_multiple(alphabet.letters().iter().copied(), side);
    let mut choices = vec![&letters[..1]; varying.max(*lengths.start())];
    choices[..varying].fill(&letters);
    rng.shuffle(&mut choices);
    let count = side.pow(varying as u32) * rng.usize(18..36) / (10 * varying * (side - 1));
    let words = sample(rng, &choices, count);

    let levels = levels(&words[0], &words);
    let far = &levels[rng.usize(levels.len() / 2..levels.len())];
    let end = pick(rng, far);
    let mut words = levels.concat();
    let begin = words.remove(0);
    while words.len() > most {
        let at = rng.usize(..words.len());
        if words[at] != end {
            words.swap_remove(at);
        }
    }
    ladder(rng, &begin, &end, words)
}

fn simplify(input: &Input) -> SimplerInputs<'_> {
    let (begin, end) = (input.text(0), input.text(1));
    let with = move |begin: &str, end: &str, list: Vec<&str>| {
        let mut simpler = input![begin, end, list];
        simpler.0.extend_from_slice(&input.0[3..]);
        simpler
    };
    // Removing words from the middle of a long ladder only breaks it, so this removes words from
    // its ends.
    let graph = graph(input, End::Free);
    let path = graph.labels(&graph.search().paths().next().unwrap_or_default());
    let cuts = (1..).map(|halvings| path.len() >> halvings).take_while(|&cut| cut > 1);
    let trimmed: Vec<Input> = cuts
        .flat_map(|cut| {
            [path.split_at(cut), (&path[path.len() - cut..], &path[..path.len() - cut])]
        })
        .map(|(gone, kept)| {
            let gone: HashSet<&str> = gone.iter().map(String::as_str).collect();
            let list = input.texts(2).into_iter().filter(|word| !gone.contains(word));
            with(&kept[0], &kept[kept.len() - 1], list.collect())
        })
        .collect();
    let shorter = (0..begin.len()).map(move |position| {
        let cut = |word: &str| [&word[..position], &word[position + 1..]].concat();
        let list: Vec<String> = input.texts(2).into_iter().map(cut).collect();
        with(&cut(begin), &cut(end), list.iter().map(String::as_str).collect())
    });
    let nearer = input.texts(2).into_iter().flat_map(move |word| {
        let without = |gone| input.texts(2).into_iter().filter(|&word| word != gone).collect();
        [with(word, end, without(word)), with(begin, word, without(end))]
    });
    Box::new(trimmed.into_iter().chain(shorter).chain(nearer))
}
