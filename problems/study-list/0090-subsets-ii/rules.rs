use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrderAtBothLevels,
    edge_cases: &[("same-digits-when-joined", "nums = [10,1,0,-10,-1]")],
    count: Some(300),
    large: &[Large::RANDOM, Large::ASCENDING, Large::EQUAL],
    ..Rules::USUAL
};
