use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("only-water", r#"grid = [["0"]]"#),
        ("only-land", r#"grid = [["1"]]"#),
        ("corners-do-not-join", r#"grid = [["1","0"],["0","1"]]"#),
        ("top-and-bottom-do-not-join", r#"grid = [["1"],["0"],["1"]]"#),
        ("needs-a-step-left", r#"grid = [["0","1"],["1","1"]]"#),
        ("needs-a-step-up", r#"grid = [["1","0","1"],["1","1","1"]]"#),
        ("ring", r#"grid = [["1","1","1"],["1","0","1"],["1","1","1"]]"#),
    ],
    small: Small::Only(|rng, n| as_input(small_map(rng, n))),
    count: Some(1_000),
    large: &[
        // A search that marks a cell only when it leaves the queue adds it once for each shortest path.
        Large::new("all-land", 300, |_, n| as_input(square_area(n, |_, _| true))),
        Large::new("one-winding-island", 300, |_, n| as_input(winding_map(n))),
        Large::new("many-islands", 300, |rng, n| as_input(square_area(n, |_, _| rng.bool()))),
    ],
    ..Rules::USUAL
};

fn as_input(map: Vec<Vec<bool>>) -> Input {
    input![painted(map, "1", "0")]
}
