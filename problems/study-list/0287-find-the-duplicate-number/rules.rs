use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(has_one_repeated_value),
    small: Small::Only(any_number_of_copies),
    large: &[
        Large::new("pair-at-the-end", 100_000, |rng, n| pair_at(rng, n, n - 1)),
        Large::new("pair-in-the-middle", 100_000, |rng, n| pair_at(rng, n, n / 2)),
    ],
    ..Rules::USUAL
};

fn has_one_repeated_value(input: &Input) -> bool {
    sorted(input.ints(0)).chunk_by(i64::eq).filter(|copies| copies.len() > 1).count() == 1
}

fn any_number_of_copies(rng: &mut Rng, n: usize) -> Input {
    let different = if rng.bool() { n } else { rng.usize(1..=n) };
    let mut nums = distinct(rng, different, 1..=n as i64);
    nums.resize(n + 1, nums[0]);
    input![shuffled(rng, nums)]
}

/// The repeated value is high, so trying each value in turn is as slow as trying each pair.
fn pair_at(rng: &mut Rng, n: usize, index: usize) -> Input {
    let repeated = n - n / 20;
    let mut nums = shuffled(rng, (1..=n).filter(|&value| value != repeated).collect());
    nums.splice(index..index, [repeated; 2]);
    input![nums]
}
