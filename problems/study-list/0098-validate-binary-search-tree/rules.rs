use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("least-value", "root = [-2147483648]"),
        ("greatest-value", "root = [2147483647]"),
        ("least-value-twice", "root = [-2147483648,-2147483648]"),
        ("greatest-value-twice", "root = [2147483647,null,2147483647]"),
    ],
    small: Small::Mostly(nearly_a_search_tree),
    large: &[
        Large::new("wide", 10_000, |rng, n| search_tree(rng, n, 0)),
        Large::new("path", 1_000, |rng, n| search_tree(rng, n, n)),
    ],
    ..Rules::USUAL
};

const LEAST: i64 = i32::MIN as i64;
const GREATEST: i64 = i32::MAX as i64;

/// Two values that are next in order may be far apart in the tree, so a fault there is hard to see.
fn nearly_a_search_tree(rng: &mut Rng, n: usize) -> Input {
    let reach = n as i64;
    let near_zero = -reach..=reach;
    let ranges = [near_zero.clone(), near_zero, LEAST..=LEAST + reach, GREATEST - reach..=GREATEST];
    let range = pick(rng, &ranges);
    let mut values = sorted(distinct(rng, n + 1, range));
    if rng.u8(..8) == 0 {
        (values[0], values[n]) = (LEAST, GREATEST);
    }
    let at = rng.usize(..n);
    match rng.u8(..4) {
        0 => values.swap(at, at + 1),
        1 => values[at] = values[at + 1],
        _ => {}
    }
    input![BinaryTree::of_any_form(rng, values)]
}

fn search_tree(rng: &mut Rng, n: usize, path: usize) -> Input {
    let values = sorted(distinct(rng, n, LEAST..=GREATEST));
    input![BinaryTree::below_a_path(rng, values, path)]
}
