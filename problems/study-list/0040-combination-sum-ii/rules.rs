use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrderAtBothLevels,
    edge_cases: &[
        ("greatest-values", "candidates = [50,30,29,1], target = 30"),
        ("many-copies", "candidates = [1,1,2,1,1,1,1,1,1], target = 6"),
    ],
    small: Small::Only(|rng, n| {
        let greatest = pick(rng, &[3, 6, 15]);
        let count = rng.usize(n..n + 4).min(12);
        let candidates = numbers(rng, count, 1..=greatest);
        let most = (candidates.iter().sum::<i64>() + 1).min(30);
        input![candidates, rng.i64(1..=most)]
    }),
    count: Some(400),
    large: &[
        Large::new("random", 100, |rng, n| input![numbers(rng, n, 3..=50), 30]),
        // Code that removes the repeats only at the end builds one combination very many times.
        Large::new("all-ones", 100, |_, n| input![vec![1; n], n.div_ceil(2).min(30)]),
    ],
    ..Rules::USUAL
};
