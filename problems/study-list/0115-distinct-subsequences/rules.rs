use crate::making::*;

// In every input that is made here, the count for each prefix and suffix of `t` also fits 32 bits.
pub const RULES: Rules = Rules {
    promise: Some(|input| {
        super::Solution::num_distinct(input.text(0).into(), input.text(1).into()) < i32::MAX
    }),
    small: Small::Only(nearly_a_subsequence),
    large: &[
        Large::new("most-ways", 1_000, most_ways),
        Large::new("long-target", 700, long_target),
        // A memo that takes 0 for "not known yet" never helps here.
        Large::new("no-way", 200, |_, n| input!["a".repeat(n), "a".repeat(n / 2) + "b"]),
    ],
    ..Rules::USUAL
};

fn nearly_a_subsequence(rng: &mut Rng, n: usize) -> Input {
    let letters = few_letters(rng, "abAZz");
    let s = text(rng, n.min(30), &letters);
    let t = String::from_iter(s.chars().filter(|_| rng.bool()));
    input![s, if rng.bool() { mistyped(rng, &t, &letters) } else { t }]
}

/// There are up to 35 choices for each of the six letters.
fn most_ways(_: &mut Rng, n: usize) -> Input {
    let runs = String::from_iter("abcdef".chars().flat_map(|own| vec![own; n * 35 / 1_000]));
    input![format!("{runs:x^n$}"), "abcdef"]
}

fn long_target(rng: &mut Rng, n: usize) -> Input {
    let t = text(rng, n, &(LOWERCASE.to_uppercase() + LOWERCASE));
    input![format!("{}{t}", &t[..1]), t]
}
