use crate::making::*;

pub const RULES: Rules = Rules {
    large: &[
        Large::RANDOM,
        Large::EQUAL,
        // A memo that takes 0 for "not known yet" never helps here.
        Large::new("zeros", 100, |_, n| input![vec![0; n]]),
    ],
    ..Rules::USUAL
};
