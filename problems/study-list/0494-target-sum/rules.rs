use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("lowest-sum", "nums = [1000], target = -1000"),
        ("highest-sum", "nums = [1000], target = 1000"),
        ("target-far-below", "nums = [2], target = -1000"),
        ("target-far-above", "nums = [2], target = 1000"),
    ],
    // Trying every choice of signs is accepted, so the many small inputs must be short.
    small: Small::Only(nearly_reachable),
    count: Some(600),
    large: &[
        Large::new("random", 20, |rng, n| reachable(rng, n, 50, 0)),
        Large::new("zeros", 20, |_, n| input![vec![0; n], 0]),
    ],
    ..Rules::USUAL
};

fn nearly_reachable(rng: &mut Rng, n: usize) -> Input {
    let (highest, error) = (pick(rng, &[2, 5, 20]), pick(rng, &[0, 0, 0, 0, 1, -1, 2, -2, 9, -9]));
    reachable(rng, n.min(10), highest, error)
}

fn reachable(rng: &mut Rng, n: usize, highest: i64, error: i64) -> Input {
    let nums = numbers(rng, n, 0..=highest);
    let sum: i64 = nums.iter().map(|number| number * pick(rng, &[-1, 1])).sum();
    input![nums, sum + error]
}
