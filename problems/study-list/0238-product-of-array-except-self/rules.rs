use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(products_fit),
    large: &[Large::new("mostly-ones", 100_000, mostly_ones)],
    ..Rules::USUAL
};

/// If the product of all but the zeros fits, so does every other product.
fn products_fit(input: &Input) -> bool {
    let mut factors = input.ints(0).into_iter().filter(|&number| number != 0);
    factors.try_fold(1_i32, |product, number| product.checked_mul(number.abs() as i32)).is_some()
}

fn mostly_ones(rng: &mut Rng, n: usize) -> Input {
    let mut nums = Vec::from_iter((0..n.max(2)).map(|_| pick(rng, &[-1, 1])));
    for _ in 0..6 {
        nums[rng.usize(..n)] = rng.i64(2..=30);
    }
    input![nums]
}
