use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("zero-first", r#"num1 = "0", num2 = "512""#),
        ("both-zero", r#"num1 = "0", num2 = "0""#),
    ],
    small: Small::Mostly(|rng, n| {
        let (digits, other) = (pick(rng, &[DIGITS, DIGITS, "09", "01"]), rng.usize(1..=n));
        let numbers = vec![number(rng, n, digits), number(rng, other, digits)];
        let numbers = shuffled(rng, numbers);
        input![numbers[0].as_str(), numbers[1].as_str()]
    }),
    count: Some(800),
    large: &[
        Large::new("random", 200, |rng, n| input![number(rng, n, DIGITS), number(rng, n, DIGITS)]),
        Large::new("all-nines", 200, |_, n| input!["9".repeat(n), "9".repeat(n)]),
    ],
    ..Rules::USUAL
};

const DIGITS: &str = "0123456789";

/// The first of the `digits` is 0, with which no number begins.
fn number(rng: &mut Rng, length: usize, digits: &str) -> String {
    text(rng, 1, &digits[1..]) + &text(rng, length - 1, digits)
}
