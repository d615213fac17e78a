use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(has_one_single),
    edge_cases: &[
        ("least-number", "nums = [30000,-30000,30000]"),
        ("greatest-number", "nums = [-30000,-30000,30000]"),
    ],
    small: Small::Only(small_list),
    large: &[Large::new("many-pairs", 7500, |rng, n| with_pairs(rng, n, 30_000))],
    simpler: Some(without_a_pair),
    same_method: &[137],
    ..Rules::USUAL
};

fn has_one_single(input: &Input) -> bool {
    let nums = sorted(input.ints(0));
    nums.chunk_by(i64::eq).map(<[_]>::len).filter(|&count| count != 2).eq([1])
}

fn without_a_pair(input: &Input) -> Vec<Input> {
    let nums = input.ints(0);
    let without =
        |gone: &i64| input![Vec::from_iter(nums.iter().copied().filter(|own| own != gone))];
    nums.iter().take(40).map(without).collect()
}

fn small_list(rng: &mut Rng, n: usize) -> Input {
    let reach = pick(rng, &[n as i64, 20, 30_000]);
    with_pairs(rng, n / 2, reach)
}

fn with_pairs(rng: &mut Rng, pairs: usize, reach: i64) -> Input {
    let values = distinct(rng, pairs + 1, -reach..=reach);
    input![shuffled(rng, [&values[..], &values[1..]].concat())]
}
