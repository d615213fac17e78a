use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|input| has_no_repeated_edge(&input.rows(1))),
    small: Small::Only(|rng, n| {
        let count = rng.usize(..=2 * n);
        with_random_edges(rng, n + 1, count)
    }),
    large: &[
        Large::new("one-path", 2_000, |rng, n| {
            undirected_input(rng, n.max(2), path_edges(n.max(2)))
        }),
        Large::new("few-edges", 2_000, |rng, n| with_random_edges(rng, n.max(2), n / 2)),
        Large::new("many-edges", 2_000, |rng, n| with_random_edges(rng, n.max(2), n * 5 / 2 - 1)),
    ],
    ..Rules::USUAL
};

/// It has one edge, and up to `count` more.
fn with_random_edges(rng: &mut Rng, n: usize, count: usize) -> Input {
    let edges = with_forward_edges(rng, n, vec![[0, 1]], count);
    undirected_input(rng, n, edges)
}
