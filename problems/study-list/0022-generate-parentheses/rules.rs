use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    small: Small::Only(|rng, _| input![rng.i64(1..=8)]),
    count: Some(8),
    large: &[Large::new("most-pairs", 8, |_, n| input![n])],
    ..Rules::USUAL
};
