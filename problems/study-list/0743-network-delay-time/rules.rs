use crate::making::*;

use std::ops::RangeInclusive;

pub const RULES: Rules = Rules {
    edge_cases: &[("cycle-that-takes-no-time", "times = [[1,2,0],[2,1,0]], n = 2, k = 1")],
    small: Small::Only(mostly_connected),
    count: Some(1_500),
    large: &[
        Large::new("many-edges", 100, |rng, n| {
            let n = n.max(2);
            let edges = with_any_edges(rng, n, path_edges(n), n * n * 59 / 100);
            as_input(rng, n, edges, 1..=100)
        }),
        Large::new("one-slow-path", 100, |rng, n| {
            as_input(rng, n.max(2), path_edges(n.max(2)), 100..=100)
        }),
    ],
    ..Rules::USUAL
};

fn mostly_connected(rng: &mut Rng, n: usize) -> Input {
    let (n, more) = (n + 1, rng.usize(..=3 * n));
    let mut tree = tree_edges(rng, n);
    if rng.u8(..3) == 0 {
        tree[rng.usize(..n - 1)].reverse();
    }
    let (edges, slowest) = (with_any_edges(rng, n, tree, more), pick(rng, &[2, 9, 100]));
    as_input(rng, n, edges, 0..=slowest)
}

/// The signal starts at the node that is 0 in `edges`.
fn as_input(rng: &mut Rng, n: usize, edges: Vec<Edge>, delays: RangeInclusive<usize>) -> Input {
    let (edges, names) = renamed_nodes(rng, n, edges);
    let times = edges.into_iter().map(|[u, v]| [u + 1, v + 1, rng.usize(delays.clone())]);
    input![Vec::from_iter(times), n, names[0] + 1]
}
