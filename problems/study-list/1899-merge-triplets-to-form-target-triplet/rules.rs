use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(near_the_target),
    large: &[Large::new("three-are-needed", 100_000, three_are_needed)],
    ..Rules::USUAL
};

fn near_the_target(rng: &mut Rng, n: usize) -> Input {
    let highest = pick(rng, &[4, 9, 1_000]);
    let target = numbers(rng, 3, 1..=highest);
    let mut near = |wanted: &i64| (wanted + pick(rng, &[-2, -1, -1, 0, 0, 0, 1])).clamp(1, 1_000);
    let triplets =
        Vec::from_iter((0..n.min(12)).map(|_| Vec::from_iter(target.iter().map(&mut near))));
    input![triplets, target]
}

fn three_are_needed(rng: &mut Rng, n: usize) -> Input {
    let mut triplets = Vec::from_iter((0..n).map(|_| numbers(rng, 3, 1..=999)));
    for (position, index) in [n / 2, n * 3 / 4, n - 1].into_iter().enumerate() {
        triplets[index][position] = 1_000;
    }
    input![triplets, vec![1_000; 3]]
}
