use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(|rng, n| {
        let heaviest = pick(rng, &[10, 50, 1_000]);
        input![numbers(rng, n.min(30), 1..=heaviest)]
    }),
    ..Rules::USUAL
};
