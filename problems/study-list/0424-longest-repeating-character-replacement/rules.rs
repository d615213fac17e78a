use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(few_replacements),
    large: &[
        Large::new("long-windows", 100_000, |rng, n| input![text(rng, n, &uppercase()), n / 2]),
        Large::new("two-letters", 100_000, |rng, n| input![text(rng, n, "AZ"), n / 50]),
    ],
    ..Rules::USUAL
};

fn uppercase() -> String {
    LOWERCASE.to_uppercase()
}

fn few_replacements(rng: &mut Rng, n: usize) -> Input {
    let letters = few_letters(rng, &uppercase());
    input![text(rng, n + 1, &letters), rng.usize(..=n.div_ceil(3))]
}
