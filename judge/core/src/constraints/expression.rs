//! Comparisons such as `k <= n * (n + 1) / 2`: checking one, and solving it for its quantities.

use super::interval::Interval;
use super::place::{Place, Quantity};
use crate::model::Input;

/// The limit on the parts of an expression. Names that are defined by each other could double them
/// on every line.
const MAX_PARTS: usize = 40;
/// How far apart the sides of `<` are kept. A range of whole numbers rounds it up to 1.
const STRICT_GAP: f64 = 1e-5;

/// What is known of each quantity.
pub type Known<'a> = &'a dyn Fn(Quantity) -> Interval;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

impl Operator {
    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            Operator::Divide => left / right,
            Operator::Remainder => left.rem_euclid(right),
            // `powf` may round differently on each system, so whole powers avoid it.
            Operator::Power if right.fract() == 0.0 => left.powi(right as i32),
            Operator::Power => left.powf(right),
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
        }
    }

    fn range(self, left: Interval, right: Interval) -> Interval {
        let is_monotonic = match self {
            Operator::Divide => !right.contains(0.0),
            Operator::Remainder => false,
            Operator::Power => left.low >= 0.0,
            _ => true,
        };
        if is_monotonic || left.is_point() && right.is_point() {
            left.combine(right, |left, right| self.apply(left, right))
        } else {
            Interval::ANY
        }
    }

    /// The ranges that the two operands must be in, for the result to be in `result`.
    fn operands(self, result: Interval, left: Interval, right: Interval) -> [Interval; 2] {
        use Operator::*;
        match self {
            Add => [Subtract.range(result, right), Subtract.range(result, left)],
            Subtract => [Add.range(result, right), Subtract.range(left, result)],
            Multiply => [Divide.range(result, right), Divide.range(result, left)],
            Divide => [Multiply.range(result, right), Interval::ANY],
            Power if left.is_point() && left.low > 1.0 && result.high > 0.0 => {
                [Interval::ANY, Interval::at_most(result.high.log(left.low) + STRICT_GAP)]
            }
            Min => [Interval::at_least(result.low); 2],
            Max => [Interval::at_most(result.high); 2],
            Power | Remainder => [Interval::ANY; 2],
        }
    }
}

#[derive(Clone, PartialEq, Debug)]
pub enum Expression {
    Number(f64),
    Quantity(Quantity),
    Operation(Operator, Box<[Expression; 2]>),
}

impl Expression {
    /// `None` if the result is too long, or is no finite number.
    pub fn with(self, operator: Operator, right: Expression) -> Option<Expression> {
        if let (Expression::Number(left), Expression::Number(right)) = (&self, &right) {
            let number = operator.apply(*left, *right);
            return number.is_finite().then_some(Expression::Number(number));
        }
        let whole = Expression::Operation(operator, Box::new([self, right]));
        (whole.parts() <= MAX_PARTS).then_some(whole)
    }

    pub fn plus(self, number: f64) -> Option<Expression> {
        self.with(Operator::Add, Expression::Number(number))
    }

    fn parts(&self) -> usize {
        match self {
            Expression::Operation(_, operands) => 1 + operands[0].parts() + operands[1].parts(),
            _ => 1,
        }
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        match self {
            Expression::Number(_) => Vec::new(),
            Expression::Quantity(quantity) => vec![*quantity],
            Expression::Operation(_, operands) => {
                operands.iter().flat_map(Expression::quantities).collect()
            }
        }
    }

    pub fn value(&self, value_of: &dyn Fn(Quantity) -> Option<f64>) -> Option<f64> {
        match self {
            Expression::Number(number) => Some(*number),
            Expression::Quantity(quantity) => value_of(*quantity),
            Expression::Operation(operator, operands) => {
                Some(operator.apply(operands[0].value(value_of)?, operands[1].value(value_of)?))
            }
        }
    }

    pub fn range(&self, known: Known) -> Interval {
        match self {
            Expression::Number(number) => Interval::point(*number),
            Expression::Quantity(quantity) => known(*quantity),
            Expression::Operation(operator, operands) => {
                operator.range(operands[0].range(known), operands[1].range(known))
            }
        }
    }

    /// The range that `unknown` must be in, for this expression to be in `result`.
    fn solve(&self, unknown: Quantity, result: Interval, known: Known) -> Interval {
        match self {
            Expression::Quantity(quantity) if *quantity == unknown => result,
            Expression::Operation(operator, operands) => {
                let [left, right] = &**operands;
                let needed = operator.operands(result, left.range(known), right.range(known));
                left.solve(unknown, needed[0], known)
                    .intersect(right.solve(unknown, needed[1], known))
            }
            _ => Interval::ANY,
        }
    }
}

impl From<Quantity> for Expression {
    fn from(quantity: Quantity) -> Self {
        Expression::Quantity(quantity)
    }
}

impl From<f64> for Expression {
    fn from(number: f64) -> Self {
        Expression::Number(number)
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Comparison {
    pub left: Expression,
    pub relation: Relation,
    pub right: Expression,
    /// Those of both sides.
    pub quantities: Vec<Quantity>,
}

impl Comparison {
    pub fn new(left: Expression, relation: Relation, right: Expression) -> Self {
        let quantities = [left.quantities(), right.quantities()].concat();
        Comparison { left, relation, right, quantities }
    }

    /// It says more than that one quantity has a fixed bound.
    pub fn is_link(&self) -> bool {
        let is_bound = matches!(
            (&self.left, &self.right),
            (Expression::Number(_), Expression::Quantity(_))
                | (Expression::Quantity(_), Expression::Number(_))
        );
        !is_bound || self.relation == Relation::Differs
    }

    /// The deepest place with an `[i]`. The comparison has to hold for each value there.
    pub fn repeated_place(&self) -> Option<Place> {
        let repeated = self.quantities.iter().filter(|quantity| quantity.is_repeated());
        repeated.map(|quantity| quantity.place).max_by_key(|place| place.depth())
    }

    /// Whether the comparison holds everywhere. `on_break` is told of each place where it does not,
    /// and says whether to go on.
    pub fn check(&self, input: &Input, mut on_break: impl FnMut(Place) -> bool) -> bool {
        let nowhere = Place::of(0);
        let Some(repeated) = self.repeated_place() else {
            return self.holds_for(&|quantity| quantity.value(input, nowhere)) || on_break(nowhere);
        };
        // Sums and numbers of nodes are slow to count, so they are counted only once.
        let once = self.quantities.iter().filter(|quantity| !quantity.is_repeated());
        let once = Vec::from_iter(once.map(|quantity| (*quantity, quantity.value(input, nowhere))));
        repeated.every(input, |here, _| {
            let value_of = |quantity: Quantity| match once.iter().find(|it| it.0 == quantity) {
                Some((_, value)) => *value,
                None => quantity.value(input, here),
            };
            self.holds_for(&value_of) || on_break(here)
        })
    }

    /// It says nothing of a value that is missing, such as `grid[0].length` in an empty grid.
    pub fn holds_for(&self, value_of: &dyn Fn(Quantity) -> Option<f64>) -> bool {
        let (Some(left), Some(right)) = (self.left.value(value_of), self.right.value(value_of))
        else {
            return true;
        };
        match self.relation {
            Relation::Less => left < right,
            Relation::AtMost => left <= right,
            Relation::Equal => left == right,
            Relation::Differs => left != right,
        }
    }

    /// A range that has every value of `unknown` for which the comparison can hold.
    pub fn solve(&self, unknown: Quantity, known: Known) -> Interval {
        let (left, right) = (self.left.range(known), self.right.range(known));
        let (for_left, for_right) = match self.relation {
            Relation::Less => (
                Interval::at_most((right.high - STRICT_GAP).min(right.high.next_down())),
                Interval::at_least((left.low + STRICT_GAP).max(left.low.next_up())),
            ),
            Relation::AtMost => (Interval::at_most(right.high), Interval::at_least(left.low)),
            Relation::Equal => (right, left),
            Relation::Differs => return Interval::ANY,
        };
        self.left
            .solve(unknown, for_left, known)
            .intersect(self.right.solve(unknown, for_right, known))
    }
}
