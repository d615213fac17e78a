use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("both-bounds", "hand = [1000000000,0,999999999,1], groupSize = 2")],
    small: Small::Mostly(nearly_groups),
    large: &[
        Large::new("far-apart", 2_000, |rng, n| input![groups(rng, n, 5, 999_999_990), 5]),
        Large::new("overlapping", 100, |rng, n| input![groups(rng, n, 100, 300), 100]),
        Large::new("one-group", 10_000, |rng, n| input![groups(rng, 1, n, 9), n]),
    ],
    ..Rules::USUAL
};

fn nearly_groups(rng: &mut Rng, n: usize) -> Input {
    let (size, highest) = (rng.usize(2..=5), pick(rng, &[2, 6, 20]));
    let mut hand = groups(rng, n.div_ceil(size), size, highest);
    match rng.u8(..5) {
        0 => hand[0] += 1,
        1 => hand[0] = pick(rng, &hand),
        2 => (hand[0], hand[1]) = (hand[0] + 1, (hand[1] - 1).abs()),
        _ => {}
    }
    input![hand, size]
}

fn groups(rng: &mut Rng, count: usize, size: usize, highest_start: i64) -> Vec<i64> {
    let starts = numbers(rng, count, 0..=highest_start);
    shuffled(rng, starts.into_iter().flat_map(|start| (start..).take(size)).collect())
}
