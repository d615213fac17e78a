use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("least-and-greatest", "temperatures = [100,30,30,99,100,100,30]")],
    small: Small::Mostly(close_together),
    large: &[
        Large::new("random", 30_000, |rng, n| input![numbers(rng, n, 30..=100)]),
        Large::new("warm-last-day", 100_000, warm_last_day),
    ],
    ..Rules::USUAL
};

fn close_together(rng: &mut Rng, n: usize) -> Input {
    let spread = pick(rng, &[2, 6, 70]);
    let coldest = rng.i64(30..=100 - spread);
    input![numbers(rng, n, coldest..=coldest + spread)]
}

fn warm_last_day(_: &mut Rng, n: usize) -> Input {
    input![Vec::from_iter((1..n).map(|day| 99 - 70 * day / n).chain([100]))]
}
