use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|input| count_starts(input) <= 1),
    edge_cases: &[("no-gas-is-needed", "gas = [0], cost = [0]")],
    small: Small::Mostly(nearly_balanced),
    large: &[
        Large::new("last-station", 100_000, |_, n| late_failures(n, 0)),
        Large::new("one-unit-short", 100_000, |_, n| late_failures(n, 1)),
    ],
    ..Rules::USUAL
};

/// A start works if the balance never falls below its own, neither in this round nor in the next.
fn count_starts(input: &Input) -> usize {
    let gains =
        Vec::from_iter(input.ints(0).iter().zip(input.ints(1)).map(|(gas, cost)| gas - cost));
    if gains.iter().sum::<i64>() < 0 {
        return 0;
    }
    let (mut needed, mut starts) = (0, 0);
    for (station, gain) in gains.repeat(2).into_iter().enumerate().rev() {
        needed = i64::max(needed - gain, 0);
        starts += usize::from(station < gains.len() && needed == 0);
    }
    starts
}

fn nearly_balanced(rng: &mut Rng, n: usize) -> Input {
    let highest = pick(rng, &[3, 9, 9_997]);
    let mut gas = numbers(rng, n, 0..=highest);
    let mut cost = shuffled(rng, gas.clone());
    gas[rng.usize(..n)] += rng.i64(0..=3);
    cost[rng.usize(..n)] += rng.i64(0..=2);
    input![gas, cost]
}

/// Most stations gain 1 unit, and a few near the end use it all. So a wrong start fails late.
fn late_failures(n: usize, missing: usize) -> Input {
    let costly = n.div_ceil(9_000);
    let (mut gas, mut cost) = (vec![10_000; n - costly], vec![9_999; n - costly]);
    gas.resize(n, 0);
    cost.extend((0..costly).map(|share| (n - costly + missing + share) / costly));
    gas.rotate_left(1);
    cost.rotate_left(1);
    input![gas, cost]
}
