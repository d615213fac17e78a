use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("already-there", "nums = [0]"), ("far-past-the-end", "nums = [100000,0,0]")],
    small: Small::Mostly(short_jumps),
    large: &[
        Large::new("wall-in-the-middle", 10_000, wall_in_the_middle),
        Large::new("short-jumps", 10_000, |rng, n| input![numbers(rng, n, 1..=3)]),
    ],
    ..Rules::USUAL
};

fn short_jumps(rng: &mut Rng, n: usize) -> Input {
    let longest = rng.i64(2..=4);
    input![numbers(rng, n, 0..=longest)]
}

/// Very many ways lead to the middle, and none past it. Jumps of up to 1,000 let O(n²) pass.
fn wall_in_the_middle(_: &mut Rng, n: usize) -> Input {
    input![Vec::from_iter((0..n).map(|index| index.abs_diff(n / 2).min(1_000)))]
}
