use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|input| [0, 1].iter().all(|&at| !matches!(input.ints(at)[..], [_, .., 0]))),
    edge_cases: &[("zeros", "l1 = [0], l2 = [0]")],
    small: Small::Mostly(two_numbers),
    large: &[
        Large::new("random", 100, |rng, n| input![number(rng, n), number(rng, n)]),
        Large::new("carry-to-the-end", 100, |_, n| input![vec![1], vec![9; n]]),
    ],
    same_method: &[445],
    ..Rules::USUAL
};

fn two_numbers(rng: &mut Rng, n: usize) -> Input {
    let other = rng.usize(1..=n);
    let lengths = shuffled(rng, vec![n, other]);
    input![number(rng, lengths[0]), number(rng, lengths[1])]
}

/// Some have only high digits, so that a carry goes far.
fn number(rng: &mut Rng, length: usize) -> Vec<i64> {
    let lowest = pick(rng, &[0, 0, 8]);
    let mut digits = numbers(rng, length - 1, lowest..=9);
    digits.push(rng.i64(lowest.max(1)..=9));
    digits
}
