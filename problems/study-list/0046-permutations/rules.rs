use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    edge_cases: &[("least-and-greatest", "nums = [10,-10,-1,0]")],
    count: Some(80),
    large: &[Large::RANDOM],
    ..Rules::USUAL
};
