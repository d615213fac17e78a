use crate::making::*;

// In every input that is made here, the count of each smaller amount also fits 32 bits.
pub const RULES: Rules = Rules {
    promise: Some(answer_fits),
    edge_cases: &[("largest-coin", "amount = 5000, coins = [5000]")],
    small: Small::Only(small_amount),
    count: Some(1_000),
    large: &[
        Large::new("small-coins", 5_000, |_, n| input![n, vec![7, 2, 11, 5]]),
        // With a larger amount, a memo in Python would come close to the limit on memory.
        Large::new("many-kinds", 300, |_, n| input![2_000, Vec::from_iter(240..240 + n)]),
        // A memo that takes 0 for "not known yet" never helps here.
        Large::new("no-way", 500, |_, n| {
            input![2 * n + 1, Vec::from_iter((1..=20).map(|half| 2 * half))]
        }),
    ],
    ..Rules::USUAL
};

fn answer_fits(input: &Input) -> bool {
    let coins = input.ints(1).into_iter().map(|coin| coin as i32).collect();
    super::Solution::change(input.int(0) as i32, coins) < i32::MAX
}

fn small_amount(rng: &mut Rng, n: usize) -> Input {
    let kinds = rng.usize(1..=n.min(8));
    input![rng.usize(..=2 * n + 6), distinct(rng, kinds, 1..=n as i64 + 3)]
}
