use crate::making::*;

pub const RULES: Rules = Rules {
    count: Some(1_000),
    large: &[
        Large::new("random", 1_000, |rng, n| {
            input![text(rng, n, "abcdefgh"), text(rng, n, "abcdefgh")]
        }),
        // A memo that takes 0 for "not known yet" never helps here.
        Large::new("nothing-in-common", 200, |rng, n| {
            input![text(rng, n, "abc"), text(rng, n, "xyz")]
        }),
    ],
    ..Rules::USUAL
};
