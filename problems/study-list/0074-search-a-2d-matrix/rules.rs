use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(is_in_order),
    edge_cases: &[("least-and-greatest", "matrix = [[-10000],[10000]], target = 10000")],
    small: Small::Only(small_matrix),
    large: &[Large::new("square", 100, |rng, n| with_a_target(rng, n, n, 2))],
    same_method: &[240],
    ..Rules::USUAL
};

fn is_in_order(input: &Input) -> bool {
    let rows = input.rows(0);
    rows.iter().all(|row| row.is_sorted())
        && rows.windows(2).all(|two| two[0].last() < two[1].first())
}

fn small_matrix(rng: &mut Rng, n: usize) -> Input {
    let side = n.min(3 + n / 4);
    let (rows, columns) = (rng.usize(1..=side), rng.usize(1..=side));
    with_a_target(rng, rows, columns, 6)
}

fn with_a_target(rng: &mut Rng, rows: usize, columns: usize, longest_step: i64) -> Input {
    let mut number = -((rows * columns) as i64);
    let mut matrix = vec![Vec::new(); rows];
    for row in &mut matrix {
        for column in 0..columns {
            number += rng.i64(i64::from(column == 0)..=longest_step);
            row.push(number);
        }
    }
    let target = target_near(rng, &matrix.concat(), 10_000);
    input![matrix, target]
}
