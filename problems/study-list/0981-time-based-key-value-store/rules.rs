use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[(
        "first-and-last-time",
        r#"calls = ["TimeMap","set","set","get","get"], arguments = [[],["k","a",1],["k","b",10000000],["k",1],["k",10000000]]"#,
    )],
    small: Small::Only(few_keys),
    large: &[Large::new("long-history", 64_000, long_history)],
    ..Rules::USUAL
};

fn few_keys(rng: &mut Rng, n: usize) -> Input {
    let (mut series, mut now) = (Calls::new("TimeMap", vec![]), 0);
    let keys = &["a", "a1", "b"][..rng.usize(1..=3)];
    for _ in 0..3 * n {
        let key = pick(rng, keys).into();
        if rng.bool() {
            now += rng.i64(1..=4);
            series.add("set", vec![key, text(rng, 2, "abcxyz019").into(), now.into()]);
        } else {
            series.add("get", vec![key, rng.i64(1..=now + 3).into()]);
        }
    }
    series.into_input()
}

/// Nine questions in ten are about a recent time.
fn long_history(rng: &mut Rng, n: usize) -> Input {
    let (mut series, mut now) = (Calls::new("TimeMap", vec![]), 0);
    for _ in 0..n.div_ceil(2) {
        now += rng.i64(1..=9);
        series.add("set", vec!["k".into(), text(rng, 3, LOWERCASE).into(), now.into()]);
    }
    for _ in 0..n.div_ceil(2) {
        let earliest = if rng.u8(..10) == 0 { 1 } else { now - now / 100 };
        series.add("get", vec!["k".into(), rng.i64(earliest..=now + 1).into()]);
    }
    series.into_input()
}
