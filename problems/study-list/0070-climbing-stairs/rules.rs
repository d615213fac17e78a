use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Only(|rng, _| input![rng.usize(1..=30)]),
    large: &[Large::new("highest-staircase", 45, |_, n| input![n])],
    ..Rules::USUAL
};
