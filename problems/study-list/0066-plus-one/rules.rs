use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|input| !matches!(input.ints(0)[..], [0, _, ..])),
    edge_cases: &[("zero", "digits = [0]")],
    small: Small::Mostly(ending_in_nines),
    large: &[
        Large::new("ending-in-nines", 100, ending_in_nines),
        Large::new("all-nines", 100, |_, n| input![vec![9; n]]),
    ],
    ..Rules::USUAL
};

fn ending_in_nines(rng: &mut Rng, n: usize) -> Input {
    let mut digits = numbers(rng, n, 0..=9);
    digits[0] = rng.i64(1..=9);
    digits[rng.usize(..=n)..].fill(9);
    input![digits]
}
