use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("nearly-the-same-time", "target = 1000000, position = [2,1], speed = [999999,1000000]"),
        (
            "shortest-and-longest-time",
            "target = 1000000, position = [0,999999], speed = [1,1000000]",
        ),
    ],
    small: Small::Mostly(short_road),
    large: &[
        Large::new("random", 30_000, |rng, n| cars(rng, n, 1_000_000, 1_000_000)),
        Large::new("one-speed", 100_000, |rng, n| cars(rng, n, 1_000_000, 1)),
    ],
    ..Rules::USUAL
};

fn short_road(rng: &mut Rng, n: usize) -> Input {
    let (target, top_speed) = (n as i64 + rng.i64(0..=12), pick(rng, &[2, 4, 9]));
    cars(rng, n, target, top_speed)
}

fn cars(rng: &mut Rng, n: usize, target: i64, top_speed: i64) -> Input {
    input![target, distinct(rng, n, 0..=target - 1), numbers(rng, n, 1..=top_speed)]
}
