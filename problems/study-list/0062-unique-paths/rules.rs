use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(answer_fits),
    edge_cases: &[("longest-row", "m = 1, n = 100"), ("longest-columns", "m = 100, n = 3")],
    small: Small::Only(narrow),
    count: Some(300),
    large: &[
        Large::new("nearly-square", 17, |_, n| input![n, n + 1]),
        Large::new("most-paths", 51, |_, n| input![n, 9]),
    ],
    ..Rules::USUAL
};

/// Each further row multiplies the number of paths by a fraction.
fn answer_fits(input: &Input) -> bool {
    let mut paths = 1;
    (1..input.int(0)).all(|row| {
        paths = paths * (input.int(1) - 1 + row) / row;
        paths <= 2_000_000_000
    })
}

fn narrow(rng: &mut Rng, n: usize) -> Input {
    let (length, width) = (rng.usize(1..=3 * n), rng.usize(1..=7));
    if rng.bool() { input![length, width] } else { input![width, length] }
}
