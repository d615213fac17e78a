use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrderAtBothLevels,
    promise: Some(has_few_combinations),
    edge_cases: &[("longest-and-shortest", "candidates = [40,2], target = 40")],
    small: Small::Only(|rng, n| {
        let reach = 2 * n.min(8) as i64 + 4;
        input![distinct(rng, n.div_ceil(2), 2..=reach), rng.i64(1..=reach + 4)]
    }),
    count: Some(400),
    large: &[Large::new("many-candidates", 30, |rng, n| input![distinct(rng, n, 7..=40), 40])],
    ..Rules::USUAL
};

fn has_few_combinations(input: &Input) -> bool {
    let target = input.int(1) as usize;
    let mut ways = vec![0; target + 1];
    ways[0] = 1;
    for candidate in input.ints(0) {
        for sum in candidate as usize..=target {
            ways[sum] += ways[sum - candidate as usize];
        }
    }
    ways[target] < 150
}
