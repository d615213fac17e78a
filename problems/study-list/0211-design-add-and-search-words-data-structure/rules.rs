use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(has_few_dots),
    small: Small::Only(|rng, n| {
        let letters = few_letters(rng, LOWERCASE);
        with_related_words(rng, 3 * n, &letters, 4)
    }),
    large: &[Large::new("many-words", 10_000, |rng, n| with_related_words(rng, n, LOWERCASE, 25))],
    ..Rules::USUAL
};

fn has_few_dots(series: &Input) -> bool {
    calls(series).skip(1).all(|(method, arguments)| {
        let dots = arguments[0].as_str().unwrap_or_default().matches('.').count();
        dots <= if method == "search" { 2 } else { 0 }
    })
}

fn with_related_words(rng: &mut Rng, count: usize, letters: &str, longest: usize) -> Input {
    let (mut series, mut words) = (Calls::new("WordDictionary", vec![]), Vec::new());
    for _ in 0..count {
        let mut word = related_word(rng, &words, letters, longest);
        if rng.u8(..5) < 2 {
            words.push(word.clone());
            series.add("addWord", vec![word.into()]);
            continue;
        }
        for _ in 0..rng.u8(..=2) {
            let at = rng.usize(..word.len());
            word.replace_range(at..=at, ".");
        }
        series.add("search", vec![word.into()]);
    }
    series.into_input()
}
