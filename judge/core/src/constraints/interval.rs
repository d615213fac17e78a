//! Ranges of numbers, and arithmetic on them.

/// Both ends are included. An `f64` cannot overflow, and holds each whole number up to 2^53 exactly.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub const ANY: Interval = Interval::new(f64::NEG_INFINITY, f64::INFINITY);

    pub const fn new(low: f64, high: f64) -> Interval {
        Interval { low, high }
    }

    pub const fn point(number: f64) -> Interval {
        Interval::new(number, number)
    }

    pub const fn at_least(low: f64) -> Interval {
        Interval::new(low, f64::INFINITY)
    }

    pub const fn at_most(high: f64) -> Interval {
        Interval::new(f64::NEG_INFINITY, high)
    }

    /// The smallest interval with all these numbers. It is empty if there are none.
    pub fn around(numbers: impl IntoIterator<Item = f64>) -> Interval {
        let empty = Interval::new(f64::INFINITY, f64::NEG_INFINITY);
        numbers.into_iter().fold(empty, |so_far, number| {
            Interval::new(so_far.low.min(number), so_far.high.max(number))
        })
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn is_point(self) -> bool {
        self.low == self.high
    }

    pub fn contains(self, number: f64) -> bool {
        self.low <= number && number <= self.high
    }

    pub fn intersect(self, other: Interval) -> Interval {
        Interval::new(self.low.max(other.low), self.high.min(other.high))
    }

    pub fn whole_numbers(self) -> Interval {
        Interval::new(self.low.ceil(), self.high.floor())
    }

    pub fn nearest(self, number: f64) -> f64 {
        number.min(self.high).max(self.low)
    }

    /// The results of an operation that has its least and greatest results at the ends.
    pub fn combine(self, other: Interval, operation: impl Fn(f64, f64) -> f64) -> Interval {
        let corners = [
            operation(self.low, other.low),
            operation(self.low, other.high),
            operation(self.high, other.low),
            operation(self.high, other.high),
        ];
        if corners.iter().any(|corner| corner.is_nan()) {
            return Interval::ANY;
        }
        Interval::around(corners)
    }
}
