//! The grammar of comparisons.
//!
//! ```text
//! comparison = side (("<" | "<=" | "==" | "!=" | ">=" | ">") side)+
//! side       = sum ("," sum)*
//! sum        = product (("+" | "-") product)*
//! product    = power (("*" | "/" | "%") power)*
//! power      = "-" power | atom ("^" power)?
//! atom       = number | "(" sum ")" | function "(" side ")" | path (".length")? | "i"
//! path       = name ("[" index "]")*
//! ```

use super::names::Names;
use super::tokens::Token;
use crate::constraints::expression::{Expression, Operator, Relation};
use crate::constraints::fact::Fact;
use crate::constraints::place::{Measure, Place, Quantity, Step, is_text, item_shape};
use crate::model::Shape;

const RELATIONS: &str = "< ≤ = ≠ ≥ >";

#[derive(Clone, Copy)]
pub struct Path {
    pub place: Place,
    /// It is `s[i]`, and `place` is `s`.
    pub is_letter: bool,
}

#[derive(Clone)]
pub struct Parser<'a> {
    pub rest: &'a [Token],
    names: &'a Names<'a>,
    /// The index names that were used, each with its depth.
    indices: Vec<(usize, &'a str)>,
    /// The list that an `i` on its own is an index of, as in `parent[i] != i`.
    indexed: Option<Place>,
}

/// An expression and its index names.
struct Term<'a>(Expression, Vec<(usize, &'a str)>);

impl<'a> Parser<'a> {
    pub fn new(tokens: &'a [Token], names: &'a Names<'a>) -> Self {
        Parser { rest: tokens, names, indices: Vec::new(), indexed: None }
    }

    pub fn next(&mut self) -> Option<&'a Token> {
        self.rest.split_off_first()
    }

    /// Takes the next token if it is one of these.
    pub fn take(&mut self, texts: &str) -> Option<&'a Token> {
        if self.rest.first()?.is_any(texts) { self.next() } else { None }
    }

    /// Takes nothing if `parse` fails.
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut copy = self.clone();
        let parsed = parse(&mut copy)?;
        *self = copy;
        Some(parsed)
    }

    fn word(&mut self) -> Option<&'a str> {
        if let Token::Word(word) = self.next()? { Some(word) } else { None }
    }

    fn side(&mut self) -> Option<Vec<Term<'a>>> {
        let mut terms = Vec::new();
        loop {
            terms.push(Term(self.sum()?, std::mem::take(&mut self.indices)));
            if self.take(",").is_none() {
                return self.rest.is_empty().then_some(terms);
            }
        }
    }

    pub fn sum(&mut self) -> Option<Expression> {
        let mut sum = self.product()?;
        while let Some(sign) = self.take("+ -") {
            let operator = if sign.is("+") { Operator::Add } else { Operator::Subtract };
            sum = sum.with(operator, self.product()?)?;
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Expression> {
        let mut product = self.power()?;
        loop {
            let is_number = matches!(product, Expression::Number(_));
            let operator = match self.rest {
                [Token::Sign('*'), ..] => Operator::Multiply,
                [Token::Sign('/'), ..] => Operator::Divide,
                [Token::Sign('%'), ..] => Operator::Remainder,
                [times, Token::Number(_) | Token::Word(_), ..] if times.is("x") => {
                    Operator::Multiply
                }
                // `2n` has no sign.
                [Token::Word(name), ..] if is_number && self.names.number(name).is_some() => {
                    product = product.with(Operator::Multiply, self.power()?)?;
                    continue;
                }
                _ => return Some(product),
            };
            self.next();
            product = product.with(operator, self.power()?)?;
        }
    }

    fn power(&mut self) -> Option<Expression> {
        if self.take("-").is_some() {
            return Expression::Number(0.0).with(Operator::Subtract, self.power()?);
        }
        let base = self.atom()?;
        if self.take("^").is_some() {
            base.with(Operator::Power, self.power()?)
        } else {
            Some(base)
        }
    }

    fn atom(&mut self) -> Option<Expression> {
        match self.rest {
            [Token::Number(number), ..] => {
                self.next();
                number.is_finite().then_some(Expression::Number(*number))
            }
            [Token::Sign('(' | '{'), ..] => {
                self.next();
                let inner = self.sum()?;
                self.take(") }").map(|_| inner)
            }
            [Token::Word(_), Token::Sign('('), ..] => {
                self.attempt(Self::call).or_else(|| self.named())
            }
            _ => self.named(),
        }
    }

    fn call(&mut self) -> Option<Expression> {
        let function = self.word()?.to_lowercase();
        self.take("(")?;
        let result = match function.as_str() {
            "len" => self.length()?.into(),
            "sum" => {
                let length = self.attempt(|parser| parser.quantity().filter(|it| it.is_length()));
                let items = length.or_else(|| {
                    Quantity::at(self.path()?.place.leaves(self.names.shapes), self.names.shapes)
                });
                self.indices.clear();
                Quantity { is_sum: true, ..items? }.into()
            }
            "abs" => {
                let inner = self.sum()?;
                inner
                    .clone()
                    .with(Operator::Max, Expression::Number(0.0).with(Operator::Subtract, inner)?)?
            }
            "min" | "max" => {
                let operator = if function == "min" { Operator::Min } else { Operator::Max };
                let mut result = self.sum()?;
                self.take(",")?;
                result = result.with(operator, self.sum()?)?;
                while self.take(",").is_some() {
                    result = result.with(operator, self.sum()?)?;
                }
                result
            }
            _ => return None,
        };
        self.take(")").map(|_| result)
    }

    fn named(&mut self) -> Option<Expression> {
        if let Some(list) = self.indexed
            && self.take("i").is_some()
        {
            self.indices.push((0, "i"));
            return Some(Quantity::index_in(list).into());
        }
        self.attempt(Self::quantity)
            .map(Expression::from)
            .or_else(|| self.names.number(self.word()?))
    }

    fn length(&mut self) -> Option<Quantity> {
        let path = self.path().filter(|path| !path.is_letter)?;
        Quantity::at(path.place, self.names.shapes).filter(|quantity| quantity.is_length())
    }

    /// `nums.length`, or a number such as `nums[i]`.
    pub fn quantity(&mut self) -> Option<Quantity> {
        let path = self.path().filter(|path| !path.is_letter)?;
        let quantity = Quantity::at(path.place, self.names.shapes)?;
        if quantity.is_length() {
            self.take(".")?;
            self.take("length size len")?;
            self.attempt(|parser| parser.take("(").and_then(|_| parser.take(")")));
        }
        Some(quantity)
    }

    pub fn path(&mut self) -> Option<Path> {
        let mut path = Path { place: self.names.place(self.word()?)?, is_letter: false };
        while self.take("[").is_some() {
            let (step, shape) = (self.index(path.place)?, path.place.shape(self.names.shapes)?);
            self.take("]")?;
            if item_shape(shape).is_some() {
                path.place = path.place.then(step);
            } else if is_text(shape) && step == Step::Each && !path.is_letter {
                path.is_letter = true;
            } else {
                return None;
            }
        }
        Some(path)
    }

    fn index(&mut self, list: Place) -> Option<Step> {
        if let [Token::Word(name), Token::Sign(']'), ..] = self.rest
            && name.len() == 1
            && (["i", "j"].contains(&name.as_str())
                || self.names.number(name).is_none()
                || name == "k")
        {
            // `grid[i][i]` is only the diagonal.
            if self.indices.iter().any(|&(depth, used)| used == name && depth != list.depth()) {
                return None;
            }
            self.indices.push((list.depth(), name));
            return self.next().map(|_| Step::Each);
        }
        match self.sum()? {
            Expression::Number(index) if index >= 0.0 && index.fract() == 0.0 => {
                Some(Step::At(index as u32))
            }
            Expression::Operation(Operator::Subtract, operands) => match *operands {
                [Expression::Quantity(length), Expression::Number(1.0)] => {
                    let is_own = length.place.parameter == list.parameter
                        && length.place.depth() == list.depth();
                    (is_own && length.is_length()).then_some(Step::Last)
                }
                _ => None,
            },
            _ => None,
        }
    }
}

pub fn read(tokens: &[Token], names: &Names) -> Option<Vec<Fact>> {
    let relations = Vec::from_iter(tokens.iter().filter(|token| token.is_any(RELATIONS)));
    let indexed = indexed_list(tokens, names);
    let sides = tokens.split(|token| token.is_any(RELATIONS));
    let sides = sides.map(|side| Parser { indexed, ..Parser::new(side, names) }.side());
    let sides: Vec<Vec<Term>> = sides.collect::<Option<_>>()?;
    let mut facts = Vec::new();
    for (at, relation) in relations.iter().enumerate() {
        // In `0 <= a <= 5, 0 <= b <= 9` the comma separates two comparisons.
        let (lefts, rights) = (&sides[at], &sides[at + 1]);
        let has_number = rights.iter().any(|term| matches!(term.0, Expression::Number(_)));
        if rights.len() > 1 && (has_number || relation.is("=")) {
            return None;
        }
        for left in lefts {
            for right in rights {
                facts.extend(compare(left, relation, right)?);
            }
        }
    }
    // Each part of `a == b == 0` is then a plain bound.
    if let [first @ .., last] = &sides[..]
        && relations.len() > 1
        && relations.iter().all(|relation| relation.is("="))
    {
        for (left, right) in first.iter().flatten().zip(last.iter().cycle()) {
            facts.extend(compare(left, relations[0], right)?);
        }
    }
    let mut quantities = facts.iter().filter_map(Fact::comparison).flat_map(|it| &it.quantities);
    if let Some(&index) = quantities.find(|quantity| quantity.is_index()) {
        let length = Quantity::at(index.place.parent(), names.shapes)?;
        facts.push(Fact::compares(index, Relation::Less, length));
    }
    (!relations.is_empty()).then_some(facts)
}

/// The first list that is written with `[i]`, unless `i` is the name of something else.
fn indexed_list(tokens: &[Token], names: &Names) -> Option<Place> {
    let list = tokens.windows(4).find_map(|four| match four {
        [Token::Word(name), Token::Sign('['), index, Token::Sign(']')] if index.is("i") => {
            names.parameter(name)
        }
        _ => None,
    })?;
    (matches!(list.shape(names.shapes)?, Shape::List(_)) && !names.is_known("i")).then_some(list)
}

/// No fact is needed for `n == nums.length` where that is the definition of `n`.
fn compare(left: &Term, sign: &Token, right: &Term) -> Option<Option<Fact>> {
    // `nums[i] != nums[j]` needs more than one index at the same depth.
    let indices = [&left.1[..], &right.1].concat();
    if indices
        .iter()
        .any(|one| indices.iter().any(|other| (one.0 == other.0) != (one.1 == other.1)))
    {
        return None;
    }
    let (left, right) = (left.0.clone(), right.0.clone());
    Some(match sign {
        Token::Sign('<') => Some(Fact::compares(left, Relation::Less, right)),
        Token::Sign('>') => Some(Fact::compares(right, Relation::Less, left)),
        Token::Sign('≤') => Some(Fact::compares(left, Relation::AtMost, right)),
        Token::Sign('≥') => Some(Fact::compares(right, Relation::AtMost, left)),
        Token::Sign('≠') => Some(Fact::compares(left, Relation::Differs, right)),
        _ => (left != right).then(|| Fact::compares(left, Relation::Equal, right)),
    })
}

/// `edges[i] == [a, b]` says how long each row is.
pub fn read_row(tokens: &[Token], names: &Names) -> Option<Vec<Fact>> {
    let mut parser = Parser::new(tokens, names);
    let length = parser.length()?;
    parser.take("=")?;
    let [Token::Sign('[' | '('), columns @ .., Token::Sign(']' | ')')] = parser.rest else {
        return None;
    };
    let columns = Vec::from_iter(columns.split(|token| token.is(",")));
    let are_names = columns.iter().all(|column| matches!(column, [Token::Word(_)]));
    are_names.then(|| vec![Fact::compares(length, Relation::Equal, columns.len() as f64)])
}

/// The names that these tokens define, as `n == nums.length` and `edges.length == n - 1` define `n`.
pub fn definitions(tokens: &[Token], names: &Names) -> Vec<(String, Expression)> {
    let relations = tokens.iter().filter(|token| token.is_any(RELATIONS));
    let sides = Vec::from_iter(tokens.split(|token| token.is_any(RELATIONS)));
    let equal = sides.windows(2).zip(relations).filter(|(_, relation)| relation.is("="));
    let both_ways = equal.flat_map(|(pair, _)| [(pair[0], pair[1]), (pair[1], pair[0])]);
    both_ways.filter_map(|(unknown, known)| definition(unknown, known, names)).collect()
}

fn definition(unknown: &[Token], known: &[Token], names: &Names) -> Option<(String, Expression)> {
    let mut parser = Parser::new(known, names);
    let mut meaning = parser.sum().filter(|_| parser.rest.is_empty())?;
    // With `n == grid[i].length`, all the rows are as long as the first.
    if let Expression::Quantity(Quantity { place, measure: Measure::Length, is_sum: false }) =
        &mut meaning
    {
        *place = place.beside(Place::of(0).at(0).at(0).at(0));
    }
    let (name, meaning) = match unknown {
        _ if meaning.quantities().is_empty() => return None,
        // In `rows[i].length == i + 1`, it is the index.
        [name, ..] if name.is("i") => return None,
        [Token::Word(name)] => (name, meaning),
        [Token::Word(name), Token::Sign('-'), Token::Number(number)] => {
            (name, meaning.plus(*number)?)
        }
        [Token::Word(name), Token::Sign('+'), Token::Number(number)] => {
            (name, meaning.plus(-number)?)
        }
        [Token::Number(number), Token::Sign('*'), Token::Word(name)]
        | [Token::Number(number), Token::Word(name)] => {
            (name, meaning.with(Operator::Divide, (*number).into())?)
        }
        _ => return None,
    };
    Some((name.clone(), meaning))
}
