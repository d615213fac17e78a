use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("most-pieces", r#"s = "zyxwvutsrqponmlkjihgfedcba""#)],
    small: Small::Mostly(drifting),
    large: &[Large::RANDOM, Large::EQUAL, Large::new("several-pieces", 500, drifting)],
    ..Rules::USUAL
};

/// The letters come from a window that moves along an alphabet, so their ranges often overlap.
fn drifting(rng: &mut Rng, n: usize) -> Input {
    let (alphabet, mut start) = (anagram(rng, LOWERCASE), 0);
    let mut s = String::new();
    for _ in 0..n {
        s += &text(rng, 1, &alphabet[start..start + 3]);
        if rng.usize(..2 + n / 20) == 0 {
            start = usize::min(start + rng.usize(1..=3), 23);
        }
    }
    input![s]
}
