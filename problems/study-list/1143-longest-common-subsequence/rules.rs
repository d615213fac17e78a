use crate::making::*;

pub const RULES: Rules = Rules {
    count: Some(1_000),
    large: &[Large::new("random", 1_000, |rng, n| {
        input![text(rng, n, "abcdefgh"), text(rng, n, "abcdefgh")]
    })],
    ..Rules::USUAL
};
