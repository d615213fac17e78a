use crate::making::*;

pub const RULES: Rules =
    Rules { large: &[Large::TWO_VALUES, Large::EQUAL], same_method: &[3448], ..Rules::USUAL };
