use rstest::rstest;

use super::{WEIGHTED_LADDER, prices};
use crate::model::{Input, input};
use crate::problem::instance::Instance;

/// The Bellman-Ford algorithm, written directly from the statement. It shares no code with the
/// oracle.
fn by_sweeping(input: &Input) -> i64 {
    let (words, prices) = ([vec![input.text(0)], input.texts(2)].concat(), prices(input));
    let mut steps = Vec::new();
    for (from, old) in words.iter().enumerate() {
        for (to, new) in words.iter().enumerate().skip(1) {
            let changes: Vec<_> = old.bytes().zip(new.bytes()).filter(|(a, b)| a != b).collect();
            if let [(_, letter)] = changes[..] {
                steps.push((from, to, prices[usize::from(letter - b'a')]));
            }
        }
    }
    let mut totals = vec![None; words.len()];
    totals[0] = Some(0);
    for &(from, to, price) in std::iter::repeat_n(&steps, words.len()).flatten() {
        totals[to] = totals[from].map(|total| total + price).into_iter().chain(totals[to]).min();
    }
    let ends = words.iter().zip(totals).filter(|(word, _)| **word == input.text(1));
    ends.filter_map(|(_, total)| total).min().unwrap_or(-1)
}

#[test]
fn the_oracle_agrees_with_another_algorithm() {
    for Instance { mut input, expected, .. } in Instance::generated(&WEIGHTED_LADDER, 6).take(1_000)
    {
        assert_eq!(expected, by_sweeping(&input), "{input:?}");
        input.0[3] = prices(&input).iter().map(|price| price % 3).collect();
        assert_eq!(
            Instance::new(&WEIGHTED_LADDER, input.clone()).unwrap().expected,
            by_sweeping(&input),
            "{input:?}"
        );
    }
}

#[rstest]
#[case(vec![1; 26], "official")]
#[case(vec![0; 26], "a price of 0, not 1 to 10,000")]
#[case(vec![10_001; 26], "a price of 10001, not 1 to 10,000")]
#[case(vec![1; 25], "it needs 26 prices, for a to z, and has 25")]
#[case(vec![-1; 26], "cost[0] is -1, but a price is not negative")]
#[case(vec![1 << 30; 26], "every total has to fit an i32")]
fn prices_are_official_beyond_or_malformed(#[case] prices: Vec<i64>, #[case] ending: &str) {
    let told = match Instance::new(&WEIGHTED_LADDER, input!["a", "a", ["b"], prices]) {
        Ok(instance) => instance.beyond.unwrap_or("official".into()),
        Err(error) => error.to_string(),
    };
    assert!(told.ends_with(ending), "{told}");
}
