use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("no-lists", "lists = []"),
        ("only-empty-lists", "lists = [[],[]]"),
        ("least-and-greatest-values", "lists = [[10000],[-10000,10000],[-10000]]"),
    ],
    count: Some(1_000),
    large: &[
        Large::new("many-lists", 10_000, |rng, n| sorted_lists(rng, n, 1)),
        Large::new("long-lists", 10_000, |rng, n| sorted_lists(rng, n, n.div_ceil(20))),
    ],
    ..Rules::USUAL
};

fn sorted_lists(rng: &mut Rng, nodes: usize, length: usize) -> Input {
    let values = numbers(rng, nodes, -10_000..=10_000);
    input![Vec::from_iter(values.chunks(length).map(|list| sorted(list.to_vec())))]
}
