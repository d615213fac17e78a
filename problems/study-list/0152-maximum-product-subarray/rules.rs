use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(products_fit),
    edge_cases: &[("nearly-32-bits", "nums = [-9,9,9,9,9,9,9,9,9,-5]")],
    large: &[Large::new("mostly-ones", 20_000, mostly_ones)],
    same_method: &[1464],
    ..Rules::USUAL
};

fn products_fit(input: &Input) -> bool {
    let (mut low, mut high) = (1, 1);
    input.ints(0).into_iter().all(|number| {
        let (one, other) = (low * number, high * number);
        (low, high) = (number.min(one).min(other), number.max(one).max(other));
        i32::try_from(low).is_ok() && i32::try_from(high).is_ok()
    })
}

fn mostly_ones(rng: &mut Rng, n: usize) -> Input {
    let mut nums = Vec::from_iter((0..n).map(|_| pick(rng, &[-1, 1])));
    for _ in 0..9 {
        nums[rng.usize(..n)] = rng.i64(2..=10);
    }
    input![nums]
}
