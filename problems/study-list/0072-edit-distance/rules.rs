use crate::making::*;

pub const RULES: Rules = Rules {
    count: Some(1_000),
    large: &[Large::new("random", 500, |rng, n| {
        input![text(rng, n, LOWERCASE), text(rng, n, LOWERCASE)]
    })],
    same_method: &[583],
    ..Rules::USUAL
};
