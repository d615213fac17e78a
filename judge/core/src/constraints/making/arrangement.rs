//! The kinds of large input. Random values are easy for most brute forces, so there are also the
//! kinds on which a loop never ends early, or a recursion never stops branching.

use fastrand::Rng;

use super::style::uniform;
use crate::constraints::interval::Interval;

/// How a large input is laid out. The constraints come first: a list that must be sorted is sorted
/// in every arrangement.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Arrangement {
    pub(super) pattern: Pattern,
    /// The value of each number that is an argument of its own, such as `k`.
    pub(super) scalars: Level,
    /// The scalars that have their least value instead.
    pub(super) least: Which,
    /// The lists and strings that are half as long, as a word is shorter than the text it is in.
    pub(super) shorter: Which,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Pattern {
    /// The lists are short, and the size is the value of these scalars.
    LargeScalars(Which),
    /// The lists are short, and the size is the limit on their items.
    LargeItems,
    Random,
    /// Consecutive values. A grid ascends along its rows and columns, and edges form a path.
    Ascending,
    Descending,
    /// All values are equal, except the last one of these lists and strings.
    Equal(Level, Which),
    /// All values are as near to 0 as they can be. A memo often takes 0 for "not known yet".
    Zeros,
    EqualThenAscending,
    Alternating,
    /// Two values, at random.
    TwoValues,
    /// A tree that is one long path.
    Path,
    /// A tree that is a long path, and branches only at its end.
    Broom,
    /// A graph with few nodes, many edges and no cycle, and so with very many paths.
    Dense,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Level {
    Least,
    Middle,
    Greatest,
}

/// Some of the arguments of one kind: of the scalars, or of the lists and strings.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Which {
    None,
    All,
    Last,
    AllButLast,
}

/// Where a number or a letter is.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// The sum of its indices.
    pub position: f64,
    /// It is the one value of its argument that [`Pattern::Equal`] makes different.
    pub is_exception: bool,
}

impl Which {
    pub fn includes(self, is_last: bool) -> bool {
        match self {
            Which::None => false,
            Which::All => true,
            Which::Last => is_last,
            Which::AllButLast => !is_last,
        }
    }
}

impl Arrangement {
    pub const RANDOM: Arrangement = Arrangement::of(Pattern::Random);
    pub const ASCENDING: Arrangement = Arrangement::of(Pattern::Ascending);
    pub const DESCENDING: Arrangement = Arrangement::of(Pattern::Descending);
    pub const ALL_EQUAL: Arrangement =
        Arrangement::of(Pattern::Equal(Level::Greatest, Which::None));
    pub const TWO_VALUES: Arrangement = Arrangement::of(Pattern::TwoValues);
    pub const PATH: Arrangement = Arrangement::of(Pattern::Path);
    pub(in crate::constraints) const BROOM: Arrangement = Arrangement::of(Pattern::Broom);
    pub const LARGE_SCALARS: Arrangement = Arrangement::of(Pattern::LargeScalars(Which::All));

    /// Short lists come first. If the time depends on the values, a long list would get the blame.
    pub const ALL: [Arrangement; 21] = {
        use {Level::*, Pattern::*, Which::*};
        [
            Arrangement::LARGE_SCALARS,
            Arrangement::of(LargeItems).with(Least, None),
            Arrangement::RANDOM,
            Arrangement::of(Equal(Least, None)).with(Greatest, None),
            Arrangement::of(Equal(Least, AllButLast)).with(Greatest, None),
            Arrangement::of(Ascending).with(Least, None),
            Arrangement::DESCENDING,
            Arrangement::of(Equal(Least, Last)).with(Middle, Last),
            Arrangement::of(Equal(Middle, Last)).with(Greatest, AllButLast),
            Arrangement::of(Equal(Greatest, Last)).with(Least, None),
            Arrangement::of(Random).with(Greatest, AllButLast),
            Arrangement::PATH,
            Arrangement::of(Dense),
            Arrangement::of(EqualThenAscending),
            Arrangement::of(Alternating),
            Arrangement::TWO_VALUES,
            Arrangement::of(LargeScalars(Last)),
            Arrangement::of(LargeScalars(AllButLast)),
            Arrangement::of(Zeros).with(Greatest, None),
            Arrangement { least: AllButLast, ..Arrangement::RANDOM },
            Arrangement { least: Last, ..Arrangement::RANDOM },
        ]
    };

    const fn of(pattern: Pattern) -> Arrangement {
        Arrangement { pattern, scalars: Level::Middle, least: Which::None, shorter: Which::None }
    }

    const fn with(self, scalars: Level, shorter: Which) -> Arrangement {
        Arrangement { scalars, shorter, ..self }
    }

    /// Whether its size is the value of some numbers, and not the count of all values.
    pub fn grows_numbers(self) -> bool {
        matches!(self.pattern, Pattern::LargeScalars(_) | Pattern::LargeItems)
    }

    /// How the values look, unless they are random.
    pub fn description(self) -> Option<&'static str> {
        Some(match self.pattern {
            Pattern::LargeScalars(_) | Pattern::LargeItems | Pattern::Random => return None,
            Pattern::Ascending => "from small to large",
            Pattern::Descending => "from large to small",
            Pattern::Equal(..) => "all or nearly all equal",
            Pattern::Zeros => "as near to 0 as they can be",
            Pattern::EqualThenAscending => "half of them equal, and the others consecutive",
            Pattern::Alternating => "of two kinds in turn",
            Pattern::TwoValues => "of only two kinds",
            Pattern::Path => "in one long path",
            Pattern::Broom => "in a long path that branches at its end",
            Pattern::Dense => "with many edges for each node",
        })
    }
}

impl Pattern {
    /// A whole number of the range. `extent` is the length of a long list, or else the size.
    pub fn item(self, rng: &mut Rng, range: Interval, spot: Spot, extent: f64) -> f64 {
        let counting = |position: f64| match range.contains(position) {
            true => position,
            false => range.low + position % (range.high - range.low + 1.0),
        };
        let pair = range.nearest(0.0).min(range.high - 1.0);
        match self {
            Pattern::Random | Pattern::Path | Pattern::Broom | Pattern::Dense => {
                uniform(rng, range)
            }
            Pattern::Zeros => range.nearest(0.0),
            Pattern::LargeItems => {
                uniform(rng, Interval::new(range.nearest(-extent), range.nearest(extent)))
            }
            Pattern::LargeScalars(_) | Pattern::Ascending => counting(spot.position),
            // It ends in two zeros, so that jumps by these values all stop just before the end.
            Pattern::Descending => counting((spot.position - 1.0).max(0.0)),
            Pattern::EqualThenAscending => counting((spot.position - extent / 2.0).ceil().max(0.0)),
            Pattern::Alternating => range.nearest(pair + spot.position % 2.0),
            Pattern::TwoValues => range.nearest(pair + f64::from(rng.u8(..2))),
            Pattern::Equal(level, _) => {
                let usual = match level {
                    // Zeros would make sums and products trivial.
                    Level::Least => range.nearest(1.0),
                    Level::Middle => ((range.low + range.high) / 2.0).floor(),
                    Level::Greatest => range.high,
                };
                match spot.is_exception {
                    false => usual,
                    true if usual == range.high => range.low,
                    true => range.high,
                }
            }
        }
    }
}
