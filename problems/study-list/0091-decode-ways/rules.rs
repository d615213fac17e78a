use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|input| super::Solution::num_decodings(input.text(0).into()) < i32::MAX),
    small: Small::Mostly(mostly_codes),
    large: &[
        Large::new("most-ways", 100, most_ways),
        // A memo that takes 0 for "not known yet" never helps here.
        Large::new("no-way", 98, |_, n| input!["1".repeat(n) + "30"]),
    ],
    same_method: &[639],
    ..Rules::USUAL
};

fn mostly_codes(rng: &mut Rng, n: usize) -> Input {
    let highest = pick(rng, &[26, 26, 31, 99]);
    let codes = numbers(rng, n.div_ceil(2), 1..=highest);
    let s = String::from_iter(codes.iter().map(i64::to_string));
    input![if rng.u8(..4) == 0 { mistyped(rng, &s, "0012") } else { s }]
}

/// 44 ones and the digit after them have 1,836,311,903 ways. One more would not fit.
fn most_ways(_: &mut Rng, n: usize) -> Input {
    let ones = "1".repeat(n * 44 / 100);
    input![format!("{ones:7^n$}")]
}
