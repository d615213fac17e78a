//! Which of the legal values an input gets. Each input has one style, so that its values meet:
//! they are often equal, or all near a bound.

use fastrand::Rng;

use super::arrangement::{Arrangement, Level, Pattern, Spot};
use crate::constraints::interval::Interval;

pub struct Style {
    /// `None` for a small input.
    pub large: Option<Large>,
    pub longest: f64,
    /// The nodes of a graph are numbered from its root, and each edge starts at its lesser node.
    pub has_ordered_edges: bool,
    /// The second number of a pair is just above the first. That gives a graph long paths with
    /// shortcuts, and gives intervals that touch.
    pub has_close_pairs: bool,
    numbers: Numbers,
    /// How many different numbers or letters are in use.
    variety: f64,
    /// Which letters those are. All the strings of an input share them.
    letter_seed: u64,
}

#[derive(Clone, Copy)]
pub struct Large {
    pub arrangement: Arrangement,
    /// The length of a long list, or the value of a number that grows.
    pub extent: f64,
    /// Its size, as a part of the largest.
    pub scale: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    /// From 0 up, or from the bound that is nearest to 0.
    Few,
    AroundZero,
    SeveralDigits,
    /// The bounds, and values whose sum or product overflows.
    Extreme,
}

impl Style {
    pub fn small(rng: &mut Rng, longest: f64) -> Style {
        let numbers = match rng.u8(..100) {
            0..35 => Numbers::Few,
            35..65 => Numbers::AroundZero,
            65..85 => Numbers::SeveralDigits,
            _ => Numbers::Extreme,
        };
        let variety = match rng.u8(..10) {
            0..4 => 2.0,
            4..8 => 3.0,
            8 => 5.0,
            _ => 2.0 * longest,
        };
        Style {
            large: None,
            longest,
            has_ordered_edges: rng.bool(),
            has_close_pairs: rng.u8(..4) == 0,
            numbers,
            variety,
            letter_seed: rng.u64(..),
        }
    }

    pub fn large(large: Large, longest: f64, has_ordered_edges: bool) -> Style {
        Style {
            large: Some(large),
            longest,
            has_ordered_edges,
            has_close_pairs: false,
            numbers: Numbers::Few,
            variety: f64::INFINITY,
            letter_seed: 0,
        }
    }

    pub(super) fn pattern(&self) -> Option<Pattern> {
        Some(self.large?.arrangement.pattern)
    }

    /// A letter, or one of some choices. Without a spot, it is any of them.
    pub(super) fn pick<T: Clone>(
        &self,
        rng: &mut Rng,
        choices: &[T],
        starts_with_zero: bool,
        spot: Option<Spot>,
    ) -> Option<T> {
        let (Some(large), Some(spot), false) = (self.large, spot, choices.is_empty()) else {
            return rng.choice(choices).cloned();
        };
        // The choices are numbered from 1, unless the first is a zero, which patterns avoid.
        let first = f64::from(!starts_with_zero);
        let numbers = Interval::new(first, first + choices.len() as f64 - 1.0);
        let number = large.arrangement.pattern.item(rng, numbers, spot, large.extent);
        choices.get((number - first) as usize).cloned()
    }

    /// Uses more different values from now on, because one was refused.
    pub fn widen(&mut self) {
        self.variety += 1.0 + (self.variety / 8.0).floor();
    }

    pub fn length(&self, rng: &mut Rng, range: Interval) -> f64 {
        let range = Interval::new(range.low, range.nearest(self.longest));
        if self.large.is_some() {
            return range.high;
        }
        if rng.u8(..16) == 0 {
            return range.low;
        }
        let least = range.nearest((self.longest / 8.0).floor());
        uniform(rng, Interval::new(least, range.high))
    }

    /// The length of a row or a word. Many long words would rarely match each other.
    pub fn inner_length(&self, rng: &mut Rng, range: Interval) -> f64 {
        if self.large.is_none() && rng.u8(..4) > 0 {
            return uniform(rng, Interval::new(range.low, range.nearest(3.0)));
        }
        self.length(rng, range)
    }

    /// A whole number for a list of a small input.
    pub fn item(&self, rng: &mut Rng, range: Interval) -> f64 {
        let zero = range.nearest(0.0);
        let around =
            |below: f64, above: f64| range.intersect(Interval::new(zero - below, zero + above));
        // Such a short range often holds indices, and all of them should be used.
        if range.high - range.low <= self.longest && self.numbers != Numbers::Few {
            return uniform(rng, range);
        }
        match self.numbers {
            Numbers::Few if zero == range.high => uniform(rng, around(self.variety, 0.0)),
            Numbers::Few => uniform(rng, around(0.0, self.variety)),
            Numbers::AroundZero => uniform(rng, around(self.variety, self.variety + 2.0)),
            Numbers::SeveralDigits => {
                let reach = self.variety + [10.0, 30.0, 120.0][rng.usize(..3)];
                uniform(rng, around(reach, reach))
            }
            Numbers::Extreme => extreme(rng, range),
        }
    }

    /// A whole number that is an argument of its own. It is mostly small, since a brute force may
    /// loop up to it. `others` are the numbers that the input has so far.
    pub fn scalar(&self, rng: &mut Rng, range: Interval, others: &[f64]) -> f64 {
        let zero = range.nearest(0.0);
        let around = |reach: f64| range.intersect(Interval::new(zero - reach, zero + reach));
        // A target is often an item, or the sum of two.
        if !others.is_empty() && rng.u8(..3) == 0 {
            let sum = (0..rng.usize(1..=2)).map(|_| others[rng.usize(..others.len())]).sum();
            if range.contains(sum) {
                return sum;
            }
        }
        match self.numbers {
            Numbers::Extreme if rng.u8(..3) == 0 => extreme(rng, range),
            Numbers::SeveralDigits if rng.bool() => uniform(rng, around(16.0 * self.longest)),
            Numbers::Few => uniform(rng, around(self.variety + self.longest / 4.0)),
            _ => uniform(rng, around(self.variety + 1.5 * self.longest)),
        }
    }

    /// The letters that are in use, out of a whole alphabet.
    pub fn letters(&self, alphabet: &[char]) -> Vec<char> {
        let mut letters = alphabet.to_vec();
        // The first letters are the easiest to read, but a mixed alphabet needs its other kinds too.
        let is_one_kind = letters.iter().all(char::is_ascii_lowercase);
        let keeps_order =
            if is_one_kind { self.letter_seed % 4 < 3 } else { self.letter_seed % 4 < 1 };
        if !keeps_order {
            let mut rng = Rng::with_seed(self.letter_seed);
            rng.shuffle(&mut letters);
            // One space among 52 letters would hardly ever be chosen.
            if let Some(sign) = letters.iter().position(|letter| !letter.is_alphanumeric()) {
                letters.swap(0, sign);
            }
            // A letter in both cases shows code that ignores the difference.
            let twin = |letter: &char| {
                letters.len() > 2
                    && *letter != letters[1]
                    && letter.eq_ignore_ascii_case(&letters[1])
            };
            if let Some(twin) = letters.iter().position(twin) {
                letters.swap(2, twin);
            }
        }
        letters.truncate(self.variety as usize);
        letters
    }
}

impl Large {
    /// A number that is an argument of its own. If another argument limits it, its range has already
    /// grown with the size.
    pub fn scalar(self, range: Interval, is_limited_by_another: bool) -> f64 {
        let greatest = if is_limited_by_another { range.high } else { range.high * self.scale };
        let number = match self.arrangement.scalars {
            Level::Least => range.low,
            // A window of half the list makes the most work.
            Level::Middle => (range.nearest(0.0) + greatest) / 2.0,
            Level::Greatest => greatest,
        };
        range.nearest(number.ceil())
    }
}

pub fn uniform(rng: &mut Rng, range: Interval) -> f64 {
    let low = range.low as i64;
    rng.i64(low..=low.max(range.high as i64)) as f64
}

fn extreme(rng: &mut Rng, range: Interval) -> f64 {
    let number = match rng.u8(..10) {
        0..3 => range.high,
        3..5 => range.low,
        5 => [range.low + 1.0, range.high - 1.0][rng.usize(..2)],
        6 => f64::from(rng.i8(-1..=1)),
        7 => {
            let reach = 10_f64.powi(rng.i32(2..10));
            uniform(rng, Interval::new(range.nearest(-reach), range.nearest(reach)))
        }
        _ => uniform(rng, range),
    };
    range.nearest(number)
}
