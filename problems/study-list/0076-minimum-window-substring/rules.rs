use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(has_one_answer),
    small: Small::Mostly(short_t),
    large: &[
        Large::new("window-in-the-middle", 100_000, |rng, n| between_marks(rng, n, n / 3)),
        Large::new("whole-string", 100_000, |rng, n| between_marks(rng, n, 0)),
    ],
    ..Rules::USUAL
};

/// The model answer gives the first of the shortest windows. Every other one must be equal to it.
fn has_one_answer(input: &Input) -> bool {
    let (s, t) = (input.text(0), input.text(1));
    let first = super::Solution::min_window(s.into(), t.into());
    if first.is_empty() {
        return true;
    }
    let (mut wanted, mut counts) = ([0; 128], [0; 128]);
    t.bytes().for_each(|letter| wanted[usize::from(letter)] += 1);
    s[..first.len() - 1].bytes().for_each(|letter| counts[usize::from(letter)] += 1);
    s.as_bytes().windows(first.len()).all(|window| {
        counts[usize::from(window[window.len() - 1])] += 1;
        let is_complete = ('A' as usize..='z' as usize).all(|at| counts[at] >= wanted[at]);
        counts[usize::from(window[0])] -= 1;
        !is_complete || window == first.as_bytes()
    })
}

fn short_t(rng: &mut Rng, n: usize) -> Input {
    let letters = few_letters(rng, "abAzZcB");
    let length = rng.usize(1..=1 + n / 2);
    input![text(rng, n + 2, &letters), text(rng, length, &letters)]
}

/// `t` needs the only A and the only Z of `s`, and some of the letters between them.
fn between_marks(rng: &mut Rng, n: usize, margin: usize) -> Input {
    let inside = text(rng, (n - 2 * margin).saturating_sub(2), LOWERCASE);
    let (before, after) = (text(rng, margin, LOWERCASE), text(rng, margin, LOWERCASE));
    let t = anagram(rng, &format!("AZ{}", &inside[..inside.len() / 4]));
    input![format!("{before}A{inside}Z{after}"), t]
}
