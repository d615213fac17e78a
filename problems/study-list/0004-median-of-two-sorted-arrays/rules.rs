use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("least-numbers", "nums1 = [], nums2 = [-1000000,-999999]"),
        ("greatest-numbers", "nums1 = [999999,1000000], nums2 = []"),
    ],
    small: Small::Mostly(any_split),
    large: &[Large::new("interleaved", 1000, |rng, n| lists(rng, n, n, 1_000_000))],
    ..Rules::USUAL
};

fn any_split(rng: &mut Rng, n: usize) -> Input {
    let (first, reach) = (rng.usize(..=n), pick(rng, &[3, 20, 20, 1_000_000]));
    lists(rng, first, n - first, reach)
}

fn lists(rng: &mut Rng, first: usize, second: usize, reach: i64) -> Input {
    input![
        sorted(numbers(rng, first, -reach..=reach)),
        sorted(numbers(rng, second, -reach..=reach))
    ]
}
