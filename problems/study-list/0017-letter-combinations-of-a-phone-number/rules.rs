use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    small: Small::Only(|rng, n| input![text(rng, n.div_ceil(2).min(4), "23456789")]),
    count: Some(200),
    large: &[Large::new("most-letters", 4, |rng, n| input![text(rng, n, "79")])],
    ..Rules::USUAL
};
