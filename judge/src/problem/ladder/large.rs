//! The ladders that are built rather than written: large cases, and workloads for `bench`.

use fastrand::Rng;

use super::mistakes::DEAD_END_EXPLOSION;
use super::shapes::{
    Builder, Word, far_apart, islands, ladder, levels, pick, sample, tree, two_trees,
};
use super::words::Alphabet::{self, Genes, Lowercase};
use crate::model::Input;
use crate::problem::pitfall::common::LATE_VISITED_MARK;
use crate::problem::{LargeCase, Workload};

const WORKLOAD_WORDS: usize = 5_000;

pub fn cases(rng: &mut Rng, letters: usize, words: usize) -> Vec<LargeCase> {
    // The smallest cubes of words that half the list leaves a third empty.
    let length = if words > 500 { 4 } else { 3 };
    let side = (2_usize..).find(|side| side.pow(length) * 4 >= words * 3).unwrap_or_default();
    let all = Lowercase.letters();
    let halves = [&all[..side], &all[26 - side..]]
        .map(|half| sample(rng, &vec![half; length as usize], words / 2));
    vec![
        LargeCase::new(
            "longest-chain",
            "One thin ladder through a whole list of the longest words: no cap on depth survives it.",
            chain(rng, Lowercase, letters, words),
        ),
        LargeCase::new(
            "widest-level",
            "The first word has every neighbour that it can have, and the next level fills the list.",
            // Longer words would make the level no wider, and every run slower.
            widest_level(rng, 5, words),
        ),
        LargeCase::new(
            "no-path-in-dense-list",
            "Each end lies on its own dense island, so the search has to run dry.",
            islands(rng, halves),
        ),
        LargeCase::new(
            "every-position-and-letter",
            "The only ladder needs each letter at each position.",
            every_change(rng, letters),
        ),
    ]
}

/// All are beyond the constraints, whose ten genes are few enough to write by hand.
pub fn banks(rng: &mut Rng) -> Vec<LargeCase> {
    let bank = sample(rng, &[Genes.letters(); 8], WORKLOAD_WORDS);
    vec![
        LargeCase::new("larger-bank", "One chain through sixteen genes.", chain(rng, Genes, 8, 16)),
        LargeCase::new(
            "larger-bank-of-longer-genes",
            "One chain through forty genes of twenty letters.",
            chain(rng, Genes, 20, 40),
        ),
        LargeCase::new(
            "bank-of-thousands",
            "Five thousand random genes, and an end as far away as any.",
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
    let note =
        "Sixty-four forks that rejoin: a word that can enter the queue twice doubles it each time.";
    vec![LargeCase::new("run-of-diamonds", note, list.ladder_to(&end)).exposing(&LATE_VISITED_MARK)]
}

pub fn many_ladders(rng: &mut Rng) -> Vec<LargeCase> {
    let note = "Billions of shortest paths leave the start and lead nowhere; one thin chain is the ladder.";
    let (list, end) = dead_ends(rng);
    let at_start = LargeCase::new("dead-ends-at-the-start", note, list.ladder_to(&end));

    let note =
        "Billions of shortest paths leave the end and lead nowhere; one thin chain is the ladder.";
    let (list, end) = dead_ends(rng);
    let at_end = LargeCase::new("dead-ends-at-the-end", note, list.ladder_from(&end));

    let note =
        "Billions of dead ends hang off both ends, so only a walk out from the middle avoids them.";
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

    let note = "4,608 short ladders, through words that have two dozen predecessors each.";
    let most = LargeCase::new("thousands-of-ladders", note, fans(rng));

    let explosions = [at_start, at_end, at_both].map(|case| case.exposing(&DEAD_END_EXPLOSION));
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

fn chain(rng: &mut Rng, alphabet: Alphabet, letters: usize, words: usize) -> Input {
    let mut list = Builder::new(rng, alphabet, letters);
    let end = list.chain(&list.start.clone(), words);
    list.ladder_to(&end)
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
    let mut last = start.clone();
    while list.words.len() < words - 2 {
        let near = list.change(&start);
        last = list.change(&near);
        if last != start && !list.words.contains(&last) {
            list.words.push(last.clone());
        }
    }
    let end = list.chain(&last, 2);
    list.ladder_to(&end)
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

pub fn word_workloads(rng: &mut Rng, english: Option<&str>, all_ladders: bool) -> Vec<Workload> {
    let dense = sample(rng, &[b"ab".as_slice(), b"abc"].repeat(5), WORKLOAD_WORDS);
    let sparse = tree(rng, Lowercase, b"wordladder", 0, WORKLOAD_WORDS);
    let halves = [b"abc", b"xyz"].map(|letters| {
        let choices: Vec<&[u8]> =
            (0..10).map(|at| &letters[..if at % 3 == 1 { 3 } else { 2 }]).collect();
        sample(rng, &choices, WORKLOAD_WORDS / 2)
    });
    let mut choices = [b"m".as_slice(); 10];
    [1, 4, 6, 9].into_iter().for_each(|position| choices[position] = b"abcdefghiz");
    let scattered = sample(rng, &choices, WORKLOAD_WORDS);

    let mut workloads = vec![
        // Farther apart there are so many ladders that copying them would be all that is timed.
        workload("dense", far_apart(rng, dense, if all_ladders { 7 } else { usize::MAX })),
        workload("tree", far_apart(rng, sparse, usize::MAX)),
        workload("chain", chain(rng, Lowercase, 10, WORKLOAD_WORDS)),
        workload("islands", islands(rng, halves)),
        workload("scattered", far_apart(rng, scattered, usize::MAX)),
        workload("few-long-words", chain(rng, Lowercase, 10, 50)),
    ];
    if all_ladders {
        let timed =
            |case: &LargeCase| ["dead-ends-at-the-start", "largest-answer"].contains(&case.name);
        workloads.extend(
            many_ladders(rng).into_iter().filter(timed).map(|case| workload(case.name, case.input)),
        );
    }
    for letters in 4..=6 {
        let is_word = |word: &&str| word.len() == letters && Lowercase.spells(word);
        let words = english.unwrap_or_default().lines().filter(is_word).map(Word::from).collect();
        workloads.extend(pairs(rng, &format!("english-{letters}"), words));
    }
    workloads
}

pub fn gene_workloads(rng: &mut Rng) -> Vec<Workload> {
    let bush = tree(rng, Genes, b"GATTACAT", 0, 10);
    let halves = [b"AAAAAAAA", b"CCCCCCCC"].map(|root| tree(rng, Genes, root, 2, 5));
    let mut workloads = vec![
        workload("10-chain", chain(rng, Genes, 8, 10)),
        workload("10-tree", far_apart(rng, bush, usize::MAX)),
        workload("10-unreachable", islands(rng, halves)),
    ];
    let bank = sample(rng, &[Genes.letters(); 8], WORKLOAD_WORDS);
    workloads.extend(pairs(rng, "5000", bank));
    workloads
}

/// From a word of the list's largest island: to a word three steps away, a farthest one, and one
/// that cannot be reached.
fn pairs(rng: &mut Rng, list_name: &str, mut words: Vec<Word>) -> Vec<Workload> {
    rng.shuffle(&mut words);
    words.truncate(WORKLOAD_WORDS);
    let islands = words.iter().take(12).map(|begin| levels(begin, &words));
    let island = islands.max_by_key(|levels| levels.concat().len()).unwrap_or_default();
    let reached = island.concat();
    let ends = [
        ("near", island.get(3).map(|level| pick(rng, level))),
        ("far", island.last().map(|level| pick(rng, level))),
        ("unreachable", words.iter().find(|word| !reached.contains(word)).cloned()),
    ];
    let workload = |(name, end): (&str, Option<Word>)| Workload {
        name: format!("{list_name}-{name}"),
        input: end.map(|end| ladder(rng, &reached[0], &end, words.clone())),
    };
    ends.map(workload).into()
}

fn workload(name: &str, input: Input) -> Workload {
    Workload { name: name.into(), input: Some(input) }
}
