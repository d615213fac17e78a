use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|input| has_no_repeated_edge(&input.rows(1))),
    edge_cases: &[
        ("one-node", "n = 1, edges = []"),
        ("two-nodes-and-no-edge", "n = 2, edges = []"),
        ("as-many-edges-as-a-tree", "n = 5, edges = [[0,1],[2,3],[3,4],[4,2]]"),
    ],
    small: Small::Only(nearly_a_tree),
    large: &[
        Large::new("one-path", 2_000, |rng, n| undirected_input(rng, n, path_edges(n))),
        Large::new("many-cycles", 2_000, |rng, n| {
            let edges = with_forward_edges(rng, n, path_edges(n), n * 3 / 2);
            undirected_input(rng, n, edges)
        }),
    ],
    ..Rules::USUAL
};

/// A tree, which may lose an edge, gain one, or both.
fn nearly_a_tree(rng: &mut Rng, n: usize) -> Input {
    let (lost, gained) = pick(rng, &[(0, 0), (1, 0), (0, 1), (0, 3), (1, 1), (1, 1), (2, 2)]);
    let tree = tree_edges(rng, n + 1);
    let kept = shuffled(rng, tree).into_iter().skip(lost).collect();
    let edges = with_forward_edges(rng, n + 1, kept, gained);
    undirected_input(rng, n + 1, edges)
}
