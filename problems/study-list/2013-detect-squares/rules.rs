use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        (
            "largest-square",
            r#"calls = ["DetectSquares","add","add","add","count"], arguments = [[],[[0,1000]],[[1000,0]],[[1000,1000]],[[0,0]]]"#,
        ),
        (
            "largest-square-from-the-top",
            r#"calls = ["DetectSquares","add","add","add","count"], arguments = [[],[[0,1000]],[[1000,0]],[[0,0]],[[1000,1000]]]"#,
        ),
        (
            "negative-index",
            r#"calls = ["DetectSquares","add","add","add","count"], arguments = [[],[[0,1]],[[1000,0]],[[1000,1]],[[0,0]]]"#,
        ),
        (
            "same-digits-when-joined",
            r#"calls = ["DetectSquares","add","add","count"], arguments = [[],[[11,11]],[[1,11]],[[1,1]]]"#,
        ),
        (
            "same-key-with-base-1000",
            r#"calls = ["DetectSquares","add","add","add","count"], arguments = [[],[[0,0]],[[0,1]],[[0,1000]],[[1,1]]]"#,
        ),
    ],
    small: Small::Only(|rng, n| {
        let (width, step) = (rng.i64(2..=4), pick(rng, &[1, 1, 7, 333]));
        on_a_grid(rng, 4 * n + 2, width, step)
    }),
    count: Some(120),
    large: &[
        Large::new("many-points", 3_000, |rng, n| on_a_grid(rng, n, 40, 25)),
        Large::new("many-copies", 3_000, many_copies),
    ],
    ..Rules::USUAL
};

/// The points are on a grid of `width` by `width`, where squares are common.
fn on_a_grid(rng: &mut Rng, count: usize, width: i64, step: i64) -> Input {
    let room = 1_000 - (width - 1) * step;
    let corner = [pick(rng, &[0, 1, room]), pick(rng, &[0, 1, room])];
    let mut series = Calls::new("DetectSquares", vec![]);
    for at in 0..count {
        let point = Vec::from(corner.map(|start| start + step * rng.i64(0..width)));
        let is_question = at >= count / 3 && rng.bool();
        series.add(if is_question { "count" } else { "add" }, vec![point.into()]);
    }
    series.into_input()
}

fn many_copies(_: &mut Rng, n: usize) -> Input {
    let mut series = Calls::new("DetectSquares", vec![]);
    for point in [[2, 2], [2, 9], [9, 2]].into_iter().cycle().take(n - 1) {
        series.add("add", vec![Vec::from(point).into()]);
    }
    series.add("count", vec![vec![9, 9].into()]);
    series.into_input()
}
