use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(from_short_words),
    large: &[Large::new("dead-end", 300, dead_end), Large::new("many-words", 1_000, many_words)],
    ..Rules::USUAL
};

fn from_short_words(rng: &mut Rng, n: usize) -> Input {
    let letters = few_letters(rng, LOWERCASE);
    let words = dictionary(rng, n.min(6), 1..=4, &letters);
    let s = String::from_iter((0..n.div_ceil(2)).map(|_| pick(rng, &words)));
    input![if rng.bool() { mistyped(rng, &s, &letters) } else { s }, words]
}

fn many_words(rng: &mut Rng, n: usize) -> Input {
    let words = dictionary(rng, n, 18..=20, LOWERCASE);
    input![String::from_iter((0..n.min(15)).map(|_| pick(rng, &words))), words]
}

/// There are very many ways to reach the single `b` from either end, and none to pass it.
fn dead_end(_: &mut Rng, n: usize) -> Input {
    let words = (1..=10).map(|length| "a".repeat(length)).chain(["bb".into()]);
    input![format!("{:a^n$}", "b"), Vec::from_iter(words)]
}

fn dictionary(
    rng: &mut Rng,
    count: usize,
    lengths: std::ops::RangeInclusive<i64>,
    letters: &str,
) -> Vec<String> {
    let lengths = numbers(rng, count, lengths);
    let mut words = sorted(lengths.iter().map(|&own| text(rng, own as usize, letters)).collect());
    words.dedup();
    shuffled(rng, words)
}
