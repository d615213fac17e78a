use crate::making::*;

pub const RULES: Rules = Rules { count: Some(400), large: &[Large::RANDOM], ..Rules::USUAL };
