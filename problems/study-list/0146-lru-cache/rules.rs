use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[(
        "least-and-greatest-numbers",
        r#"calls = ["LRUCache","put","put","get","get"], arguments = [[3000],[0,100000],[10000,0],[0],[10000]]"#,
    )],
    small: Small::Mostly(few_keys),
    large: &[Large::new("full-cache", 30_000, many_keys)],
    ..Rules::USUAL
};

/// The calls at the end show which keys are left.
fn few_keys(rng: &mut Rng, n: usize) -> Input {
    let capacity = rng.usize(1..=2 + n / 4);
    let keys = Vec::from_iter(0..capacity as i64 + rng.i64(1..=2));
    let mut calls = Calls::new("LRUCache", vec![capacity.into()]);
    add_uses(rng, &mut calls, 3 * n, &keys, 9);
    for key in keys {
        calls.add("get", vec![key.into()]);
    }
    calls.into_input()
}

fn many_keys(rng: &mut Rng, n: usize) -> Input {
    let capacity = n.div_ceil(10);
    let keys = distinct(rng, 2 * capacity, 0..=10_000);
    let mut calls = Calls::new("LRUCache", vec![capacity.into()]);
    add_uses(rng, &mut calls, n, &keys, 100_000);
    calls.into_input()
}

fn add_uses(rng: &mut Rng, calls: &mut Calls, count: usize, keys: &[i64], greatest_value: i64) {
    for _ in 0..count {
        let key = pick(rng, keys).into();
        match rng.u8(..5) {
            0 | 1 => calls.add("get", vec![key]),
            _ => calls.add("put", vec![key, rng.i64(0..=greatest_value).into()]),
        }
    }
}
