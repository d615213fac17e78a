use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(has_a_small_answer),
    edge_cases: &[
        ("zero", "x = 0.0, n = 3"),
        ("least-n", "x = 2.0, n = -2147483648"),
        ("least-n-of-1", "x = 1.0, n = -2147483648"),
        ("least-n-is-even", "x = -1.0, n = -2147483648"),
        ("least-n-near-1", "x = 1.000000001, n = -2147483648"),
        ("greatest-n-is-odd", "x = -1.0, n = 2147483647"),
        ("greatest-n-near-0", "x = 0.00001, n = 2147483647"),
    ],
    small: Small::Only(short_or_near_1),
    count: Some(1_000),
    large: &[Large::new("exponent", i32::MAX as usize, |_, n| input![1.000_000_002, n])],
    ..Rules::USUAL
};

fn has_a_small_answer(input: &Input) -> bool {
    let (x, n) = (input.0[0].as_f64().unwrap_or_default(), input.int(1));
    (x != 0.0 || n > 0) && x.abs().powf(n as f64) <= 10_000.0
}

/// A large exponent needs an `x` near 1 or -1. Otherwise the answer is too large, or nearly 0.
fn short_or_near_1(rng: &mut Rng, size: usize) -> Input {
    if size <= 6 {
        let (tenths, reach) = (pick(rng, &[30, 999]), size as i64);
        return input![rng.i64(-tenths..=tenths) as f64 / 10.0, rng.i64(-reach..=reach)];
    }
    let scale = 10_i64.pow(rng.u32(1..=5));
    let x = pick(rng, &[-1, 1]) * (scale + rng.i64(-9..=9));
    input![x as f64 / scale as f64, rng.i64(-scale..=scale)]
}
