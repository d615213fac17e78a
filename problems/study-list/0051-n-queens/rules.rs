use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    small: Small::Only(|_, n| input![n.min(8)]),
    count: Some(8),
    large: &[Large::new("board", 9, |_, n| input![n])],
    ..Rules::USUAL
};
