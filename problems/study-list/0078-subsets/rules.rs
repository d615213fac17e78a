use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrderAtBothLevels,
    count: Some(150),
    large: &[Large::RANDOM],
    ..Rules::USUAL
};
