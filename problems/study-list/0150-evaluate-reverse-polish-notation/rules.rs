use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|input| value_of(&input.texts(0)).is_some()),
    edge_cases: &[
        ("least-value", r#"tokens = ["-128","128","*","128","*","128","*","8","*"]"#),
        ("too-precise-for-a-float", r#"tokens = ["199","199","*","199","*","199","*","1","/"]"#),
    ],
    small: Small::Only(small_expression),
    large: &[
        Large::new("mixed", 5000, |rng, n| expression(rng, n, 200, 0.5, &["+", "-"])),
        Large::new("numbers-first", 5000, |rng, n| expression(rng, n, 200, 0.0, &["+", "-"])),
    ],
    simpler: Some(with_one_operator_less),
    ..Rules::USUAL
};

/// `None` if the tokens break the promise.
fn value_of(tokens: &[&str]) -> Option<i32> {
    let mut values: Vec<i32> = Vec::new();
    for &token in tokens {
        let operation = match token {
            "+" => i32::checked_add,
            "-" => i32::checked_sub,
            "*" => i32::checked_mul,
            "/" => i32::checked_div,
            _ => {
                values.push(token.parse().ok()?);
                continue;
            }
        };
        let (right, left) = (values.pop()?, values.pop()?);
        values.push(operation(left, right)?);
    }
    values.pop().filter(|_| values.is_empty())
}

fn with_one_operator_less(input: &Input) -> Vec<Input> {
    let (tokens, mut inputs) = (input.texts(0), Vec::new());
    for (at, part) in tokens.windows(3).enumerate().take(100) {
        let Some(value) = value_of(part) else { continue };
        for number in [value.to_string().as_str(), part[0], part[1]] {
            inputs.push(input![[&tokens[..at], &[number], &tokens[at + 3..]].concat()]);
        }
    }
    inputs
}

fn small_expression(rng: &mut Rng, n: usize) -> Input {
    let reach = pick(rng, &[9, 20, 200]);
    expression(rng, n, reach, 0.5, &["+", "-", "*", "/"])
}

fn expression(
    rng: &mut Rng,
    n: usize,
    reach: i64,
    chance_of_operator: f64,
    operators: &[&str],
) -> Input {
    let (mut tokens, mut unused) = (Vec::new(), 0);
    for numbers_left in (0..n).rev() {
        tokens.push(rng.i64(-reach..=reach).to_string());
        unused += 1;
        while unused > 1 && (numbers_left == 0 || rng.f64() < chance_of_operator) {
            tokens.push(pick(rng, operators).to_owned());
            unused -= 1;
        }
    }
    input![tokens]
}
