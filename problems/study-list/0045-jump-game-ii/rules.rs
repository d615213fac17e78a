use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(reaches_the_end),
    small: Small::Mostly(short_jumps),
    large: &[
        Large::new("long-jumps", 10_000, |rng, n| input![numbers(rng, n, 1..=1_000)]),
        Large::new("most-jumps", 10_000, |_, n| input![vec![1; n]]),
    ],
    ..Rules::USUAL
};

fn reaches_the_end(input: &Input) -> bool {
    let mut farthest = 0;
    (0..).zip(input.ints(0)).all(|(index, length)| {
        let is_reached = index <= farthest;
        farthest = i64::max(farthest, index + length);
        is_reached
    })
}

fn short_jumps(rng: &mut Rng, n: usize) -> Input {
    let (shortest, longest) = (rng.i64(0..=1), rng.i64(2..=6));
    input![numbers(rng, n, shortest..=longest)]
}
