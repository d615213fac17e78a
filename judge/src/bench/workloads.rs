//! The inputs that `bench` times.

use fastrand::Rng;
use judge_core::case::{Case, own, store};
use judge_core::model::Input;
use judge_core::problem::Problem;
use judge_core::problem::ladder::shapes::{Word, islands, ladder, levels, pick, sample, tree};
use judge_core::problem::ladder::word_lists::{chain, far_apart, scattered};
use judge_core::problem::ladder::words::Alphabet::{Genes, Lowercase};
use judge_core::problem::pitfall::MAX_SMALL_SCALE;

const WORKLOAD_WORDS: usize = 5_000;

pub struct Workload {
    pub name: String,
    /// `None` when it needs the English word list.
    pub input: Option<Input>,
}

/// `english` is the text of a word list, if there is one.
pub fn of(problem: &'static Problem, rng: &mut Rng, english: Option<&str>) -> Vec<Workload> {
    match problem.id {
        "17.22" | "127" => of_words(rng, english, false),
        "126" | "lint121" => {
            let mut workloads = stored(problem, |case| {
                ["dead-ends-at-the-start", "largest-answer"].contains(&&*case.name)
            });
            workloads.splice(..0, of_words(rng, english, true));
            workloads
        }
        "433" => of_genes(rng),
        _ if problem.is_in_study_list() => {
            let cases = own::large(problem).flatten();
            cases.map(|case| workload(&case.name, case.instance.input.clone())).collect()
        }
        _ => stored(problem, |case| case.instance.scale() > MAX_SMALL_SCALE),
    }
}

fn stored(problem: &'static Problem, is_timed: fn(&Case) -> bool) -> Vec<Workload> {
    let cases = store::built_in(problem, usize::MAX).into_iter().filter(is_timed);
    cases.map(|case| workload(&case.name, case.instance.input.clone())).collect()
}

fn of_words(rng: &mut Rng, english: Option<&str>, all_ladders: bool) -> Vec<Workload> {
    let dense = sample(rng, &[b"ab".as_slice(), b"abc"].repeat(5), WORKLOAD_WORDS);
    let sparse = tree(rng, Lowercase, b"wordladder", 0, WORKLOAD_WORDS);
    let halves = [b"abc", b"xyz"].map(|letters| {
        let choices: Vec<&[u8]> =
            (0..10).map(|at| &letters[..if at % 3 == 1 { 3 } else { 2 }]).collect();
        sample(rng, &choices, WORKLOAD_WORDS / 2)
    });

    let mut workloads = vec![
        // With ends that are farther apart, there are so many ladders that copying them would take
        // all the time.
        workload("dense", far_apart(rng, dense, if all_ladders { 7 } else { usize::MAX })),
        workload("tree", far_apart(rng, sparse, usize::MAX)),
        workload("chain", chain(rng, Lowercase, 10, WORKLOAD_WORDS)),
        workload("islands", islands(rng, halves)),
        workload("scattered", scattered(rng, WORKLOAD_WORDS)),
        workload("few-long-words", chain(rng, Lowercase, 10, 50)),
    ];
    for letters in 4..=6 {
        let is_word = |word: &&str| word.len() == letters && Lowercase.spells(word);
        let words = english.unwrap_or_default().lines().filter(is_word).map(Word::from).collect();
        workloads.extend(pairs(rng, &format!("english-{letters}"), words));
    }
    workloads
}

fn of_genes(rng: &mut Rng) -> Vec<Workload> {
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

/// Three workloads that start in the largest connected part of the list. The end is three steps
/// away, as far away as possible, or unreachable.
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
