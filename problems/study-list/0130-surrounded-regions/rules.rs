use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Only(few_ways_out),
    count: Some(1_000),
    large: &[
        Large::new("no-x", 200, |_, n| as_input(square_area(n, |_, _| true))),
        Large::new("one-winding-region", 200, |_, n| as_input(winding_way_out(n))),
        Large::new("one-surrounded-region", 200, |_, n| {
            as_input(square_area(n, |row, column| row.min(column) > 0 && row.max(column) < n - 1))
        }),
    ],
    ..Rules::USUAL
};

fn as_input(map: Vec<Vec<bool>>) -> Input {
    input![painted(map, "O", "X")]
}

/// Half of the boards have a border of X, with a few holes.
fn few_ways_out(rng: &mut Rng, n: usize) -> Input {
    if rng.bool() {
        return as_input(small_map(rng, n));
    }
    let mut map = enclosed(small_map(rng, n.min(7)));
    for _ in 0..rng.usize(..=4) {
        let (row, column) = (rng.usize(..map.len()), rng.usize(..map[0].len()));
        map[row][column] = true;
    }
    as_input(map)
}

fn winding_way_out(n: usize) -> Vec<Vec<bool>> {
    let mut map = enclosed(winding_map(n.max(3) - 2));
    map[0][1] = true;
    map
}

fn enclosed(map: Vec<Vec<bool>>) -> Vec<Vec<bool>> {
    let wall = vec![vec![false; map[0].len() + 2]];
    let rows = map.into_iter().map(|row| [vec![false], row, vec![false]].concat()).collect();
    [wall.clone(), rows, wall].concat()
}
