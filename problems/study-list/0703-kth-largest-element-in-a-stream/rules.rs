use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[(
        "least-and-greatest",
        r#"calls = ["KthLargest","add","add"], arguments = [[2,[10000]],[-10000],[10000]]"#,
    )],
    small: Small::Only(|rng, n| {
        let (k, reach) = (rng.usize(1..=n), pick(rng, &[3, 20, 10_000]));
        stream(rng, k, n - 1, n + 3, reach)
    }),
    large: &[Large::new("random", 10_000, |rng, n| stream(rng, n.div_ceil(2), n, n, 10_000))],
    ..Rules::USUAL
};

fn stream(rng: &mut Rng, k: usize, at_first: usize, added: usize, reach: i64) -> Input {
    let nums = numbers(rng, at_first, -reach..=reach);
    let mut series = Calls::new("KthLargest", vec![k.into(), nums.into()]);
    for number in numbers(rng, added, -reach..=reach) {
        series.add("add", vec![number.into()]);
    }
    series.into_input()
}
