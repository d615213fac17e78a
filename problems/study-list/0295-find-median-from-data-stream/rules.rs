use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|series| calls(series).nth(1).is_none_or(|(method, _)| method == "addNum")),
    edge_cases: &[(
        "least-and-greatest",
        r#"calls = ["MedianFinder","addNum","findMedian","addNum","findMedian","addNum","findMedian"], arguments = [[],[-100000],[],[100000],[],[100000],[]]"#,
    )],
    small: Small::Only(stream),
    large: &[Large::new("median-after-each-number", 40_000, median_after_each_number)],
    ..Rules::USUAL
};

fn stream(rng: &mut Rng, n: usize) -> Input {
    let (mut series, reach) = (Calls::new("MedianFinder", vec![]), pick(rng, &[3, 20, 100_000]));
    for number in numbers(rng, 2 * n, -reach..=reach) {
        series.add("addNum", vec![number.into()]);
        for _ in 0..pick(rng, &[0, 1, 1, 2]) {
            series.add("findMedian", vec![]);
        }
    }
    series.into_input()
}

/// The first third of the calls only adds. That gives the most work to code that sorts each time.
fn median_after_each_number(rng: &mut Rng, n: usize) -> Input {
    let mut series = Calls::new("MedianFinder", vec![]);
    for at in 0..n {
        match at > n / 3 && at % 2 == 1 {
            true => series.add("findMedian", vec![]),
            false => series.add("addNum", vec![rng.i64(-100_000..=100_000).into()]),
        }
    }
    series.into_input()
}
