use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("longest-gap", r#"tasks = ["Z","A","Z"], n = 100"#),
        ("most-frequent-comes-late", r#"tasks = ["Y","V","B","A","T","A","Z","U","C"], n = 4"#),
    ],
    small: Small::Mostly(|rng, n| {
        let (kinds, gap) = (rng.usize(1..=12), rng.usize(..=5));
        let letters = text(rng, kinds, LOWERCASE);
        let count = rng.usize(n..=2 * n);
        with_tasks(rng, count, &letters, gap)
    }),
    count: Some(1_000),
    large: &[
        Large::new("much-waiting", 10_000, |rng, n| with_tasks(rng, n, LOWERCASE, 100)),
        Large::new("no-waiting", 10_000, |rng, n| with_tasks(rng, n, LOWERCASE, 10)),
    ],
    ..Rules::USUAL
};

fn with_tasks(rng: &mut Rng, count: usize, letters: &str, gap: usize) -> Input {
    let letters = letters.to_uppercase();
    input![Vec::from_iter((0..count).map(|_| text(rng, 1, &letters))), gap]
}
