use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrderAtBothLevels,
    edge_cases: &[("least-and-greatest", "nums = [100000,-100000,0,50000,50000,-50000,-50000]")],
    small: Small::Mostly(near_zero),
    count: Some(1_000),
    large: &[Large::RANDOM, Large::new("only-zeros", 3000, |_, n| input![vec![0; n.max(3)]])],
    ..Rules::USUAL
};

fn near_zero(rng: &mut Rng, n: usize) -> Input {
    let reach = rng.i64(1..=n as i64 + 1);
    input![numbers(rng, n + 2, -reach..=reach)]
}
