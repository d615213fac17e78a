use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("values-that-look-like-marks", "matrix = [[1,0,-1],[100,2,-100]]")],
    count: Some(800),
    large: &[Large::RANDOM],
    ..Rules::USUAL
};
