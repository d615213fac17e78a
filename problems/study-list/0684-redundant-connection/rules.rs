use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(is_connected),
    small: Small::Only(|rng, n| tree_and_one_edge(rng, n + 2)),
    count: Some(1_000),
    large: &[
        Large::new("short-cycle", 1_000, |rng, n| tree_and_one_edge(rng, n.max(3))),
        Large::new("one-long-cycle", 1_000, |rng, n| {
            as_input(rng, [path_edges(n.max(3)), vec![[0, n.max(3) - 1]]].concat())
        }),
    ],
    ..Rules::USUAL
};

fn is_connected(input: &Input) -> bool {
    let edges = input.rows(0);
    let both_ways = edges.iter().flat_map(|edge| [[edge[0], edge[1]], [edge[1], edge[0]]]);
    reachable_nodes(1, both_ways).len() == edges.len()
}

fn tree_and_one_edge(rng: &mut Rng, n: usize) -> Input {
    let mut edges = tree_edges(rng, n);
    while edges.len() < n {
        edges = with_forward_edges(rng, n, edges, 1);
    }
    as_input(rng, edges)
}

fn as_input(rng: &mut Rng, edges: Vec<Edge>) -> Input {
    let (edges, _) = renamed_nodes(rng, edges.len(), edges);
    input![Vec::from_iter(edges.into_iter().map(|[a, b]| [a.min(b) + 1, a.max(b) + 1]))]
}
