use crate::making::*;

pub const RULES: Rules = Rules { large: &[Large::RANDOM], ..Rules::USUAL };
