use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    promise: Some(has_no_tie),
    large: &[Large::new("many-numbers", 20_000, half_are_frequent)],
    ..Rules::USUAL
};

fn has_no_tie(input: &Input) -> bool {
    let (nums, k) = (sorted(input.ints(0)), input.int(1) as usize);
    let mut counts = sorted(nums.chunk_by(i64::eq).map(<[_]>::len).collect());
    counts.reverse();
    k <= counts.len() && counts.get(k) != Some(&counts[k - 1])
}

fn half_are_frequent(rng: &mut Rng, n: usize) -> Input {
    let (values, k) = (distinct(rng, n, -10_000..=10_000), n.div_ceil(2));
    let nums = [values[..k].repeat(8), values].concat();
    input![shuffled(rng, nums), k]
}
