use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(never_uses_an_empty_stack),
    small: Small::Only(few_values),
    large: &[Large::new("up-and-down", 20_000, up_and_down)],
    ..Rules::USUAL
};

const LEAST: i64 = i32::MIN as i64;
const GREATEST: i64 = i32::MAX as i64;

fn never_uses_an_empty_stack(series: &Input) -> bool {
    let after = |size: usize, (method, _): (&str, &[Value])| match method {
        "push" => Some(size + 1),
        "pop" => size.checked_sub(1),
        _ => (size > 0).then_some(size),
    };
    calls(series).skip(1).try_fold(0, after).is_some()
}

/// Java compares equal `Integer` objects as different when they are above 127.
fn few_values(rng: &mut Rng, n: usize) -> Input {
    let values = match rng.u8(..4) {
        0 => vec![LEAST, LEAST + 1, 0, GREATEST - 1, GREATEST],
        1 => numbers(rng, 3, -5000..=5000),
        _ => numbers(rng, n + 1, -9..=9),
    };
    let (mut series, mut size) = (Calls::new("MinStack", vec![]), 0);
    for _ in 0..2 * n {
        if size == 0 || rng.u8(..9) < 5 {
            series.add("push", vec![pick(rng, &values).into()]);
            size += 1;
        } else {
            series.add("pop", vec![]);
            size -= 1;
        }
        if size > 0 && rng.u8(..4) > 0 {
            series.add(pick(rng, &["getMin", "getMin", "top"]), vec![]);
        }
    }
    series.into_input()
}

/// Most of the calls fill the stack, so that it holds over 10,000 numbers.
fn up_and_down(rng: &mut Rng, n: usize) -> Input {
    let (mut series, pushes) = (Calls::new("MinStack", vec![]), (3 * n).div_ceil(4));
    for at in 0..pushes as i64 {
        series.add("push", vec![(rng.i64(0..=20) - at).into()]);
    }
    for _ in 0..n.div_ceil(8) {
        series.add("getMin", vec![]);
        series.add("pop", vec![]);
    }
    series.into_input()
}
