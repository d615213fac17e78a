use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Only(short_row),
    // Later inputs would include a long one, which takes as long as the large case.
    count: Some(400),
    large: &[
        Large::RANDOM,
        // A memo that takes 0 for "not known yet" never helps here.
        Large::new("zeros", 50, |_, n| input![vec![0; n]]),
    ],
    same_method: &[1561],
    ..Rules::USUAL
};

fn short_row(rng: &mut Rng, n: usize) -> Input {
    let highest = pick(rng, &[2, 9, 100]);
    input![numbers(rng, n.min(12), 0..=highest)]
}
