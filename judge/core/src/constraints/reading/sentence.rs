//! Sentences: a subject, a verb, and then an alphabet, some choices, or phrases from the table.

use serde_json::Value;

use super::comparison::Parser;
use super::phrases::{self, Meaning, Phrase};
use super::subject::Subject;
use super::tokens::Token;
use super::{Context, alphabet, promises};
use crate::constraints::expression::{Expression, Operator, Relation};
use crate::constraints::fact::{Distinct, Fact, Key, Order};
use crate::constraints::interval::Interval;
use crate::constraints::place::{
    Place, Quantity, Step, is_number, is_text, item_shape, number_value,
};
use crate::model::Shape;

const VERBS: &str = "is are = will must can may does do appear appears occurs represent represents form forms \
    exist exists only consist consists contain contains has have ranges";
/// After these verbs, the subject is what holds the items.
const HOLDING_VERBS: &str = "consist consists contain contains has have";
/// These verbs mean nothing more than "is" or "contains".
const EMPTY_VERBS: &str =
    "is are = will must can does do occurs represent represents form forms consist consists ranges";

struct Sentence<'a> {
    subject: Subject<'a>,
    /// It speaks of the items inside the subject, as "nums contains" and "the values of nums" do.
    is_about_items: bool,
    phrases: Vec<Phrase>,
    context: &'a Context<'a>,
}

/// The subject, and the words from the verb on. "There are no spaces in s" has its subject last.
fn split<'a>(tokens: &'a [Token], context: &'a Context) -> Option<(Subject<'a>, &'a [Token])> {
    let verb = tokens.iter().position(|token| token.is_any(VERBS))?;
    let (before, predicate) = tokens.split_at(verb);
    if let [there] = before
        && there.is("there")
    {
        let end =
            predicate.iter().rposition(|token| token.is_any("in among")).unwrap_or(predicate.len());
        return Some((
            Subject::read(predicate.get(end + 1..).unwrap_or_default(), context)?,
            &predicate[..end],
        ));
    }
    Some((Subject::read(before, context)?, predicate))
}

/// "The number of nodes in the tree is n" defines `n`.
pub fn definition(tokens: &[Token], context: &Context) -> Option<(String, Expression)> {
    let (subject, [is, Token::Word(name)]) = split(tokens, context)? else { return None };
    let is_name = is.is("is") && name.len() <= 2;
    Some((name.clone(), subject.numbers()?.into_iter().next().filter(|_| is_name)?))
}

pub fn read(tokens: &[Token], context: &Context) -> Option<Vec<Fact>> {
    if let Some(facts) = alphabet::read_range(tokens, &context.names) {
        return Some(facts);
    }
    let (subject, predicate) = split(tokens, context)?;
    if let Some(facts) = word_or_integer(&subject, predicate, context)
        .or_else(|| choices(&subject, predicate, context))
        .or_else(|| alphabet::read(&subject, predicate))
    {
        return Some(facts);
    }
    if let [is, an, integer] = predicate
        && is.is("is")
        && an.is("an")
        && integer.is("integer")
    {
        return subject
            .leaves(|shape| matches!(shape, Shape::Int | Shape::Long))
            .map(|_| Vec::new());
    }
    let is_holding = predicate.iter().any(|token| token.is_any(HOLDING_VERBS));
    let words =
        Vec::from_iter(predicate.iter().filter(|token| !token.is_any(EMPTY_VERBS)).cloned());
    let phrases = phrases::read(&without_dots(words), &context.names)?;
    // "nums contains 0" and "nums has at least 2 elements" say nothing of each item.
    let is_bound = |phrase: &Phrase| phrase.numbers.len() == 1 || phrase.meaning == Meaning::Member;
    if phrases.is_empty() || is_holding && phrases.iter().any(is_bound) {
        return None;
    }
    let sentence =
        Sentence { is_about_items: is_holding || subject.says("of in"), subject, phrases, context };
    let facts = sentence.phrases.iter().map(|phrase| sentence.facts(phrase));
    Some(facts.collect::<Option<Vec<_>>>()?.concat())
}

/// `[1, 2, ..., n]` becomes `[1, n]`.
fn without_dots(mut tokens: Vec<Token>) -> Vec<Token> {
    let is_dots = |token: &Token| token.is_any(". …");
    if let Some(open) = tokens.iter().position(|token| token.is("["))
        && let Some(last) = tokens.iter().rposition(is_dots).filter(|&last| last > open + 1)
        && tokens.get(open + 3).is_none_or(|second| match (&tokens[open + 1], second) {
            (Token::Number(first), Token::Number(second)) => first + 1.0 == *second,
            _ => true,
        })
    {
        let end = last + 1 + usize::from(tokens.get(last + 1).is_some_and(|token| token.is(",")));
        tokens.splice(open + 2..end, [Token::Sign(',')]);
    }
    tokens
}

/// "is an operator: "+" or "-", or an integer in the range [-9, 9]".
fn word_or_integer(subject: &Subject, predicate: &[Token], context: &Context) -> Option<Vec<Fact>> {
    const FILLERS: &str = "is either or and , : a an one of operator operators string representing";
    let (listed, range) = predicate.split_at(predicate.iter().position(|it| it.is("integer"))?);
    let word =
        |token: &Token| if let Token::Quoted(word) = token { Some(word.clone()) } else { None };
    let words: Vec<_> =
        listed.iter().filter(|it| !it.is_any(FILLERS)).map(word).collect::<Option<_>>()?;
    let [Phrase { meaning: Meaning::Between, numbers, .. }] =
        &phrases::read(range, &context.names)?[..]
    else {
        return None;
    };
    let [Expression::Number(low), Expression::Number(high)] = numbers[..] else { return None };
    let places = subject.leaves(|shape| shape == Shape::Text).filter(|_| !words.is_empty())?;
    let fact = |place| Fact::WordOrInteger(place, words.clone(), Interval::new(low, high));
    Some(places.into_iter().map(fact).collect())
}

/// "is 0 or 1", or "is either "add" or "jump"".
fn choices(subject: &Subject, predicate: &[Token], context: &Context) -> Option<Vec<Fact>> {
    const FILLERS: &str = "is are = will can be either or and , / only one of the following values integers \
        strings consist consists contain contains in set : { }";
    let (mut numbers, mut texts) = (Vec::new(), Vec::new());
    let mut parser = Parser::new(predicate, &context.names);
    while let Some(token) = parser.rest.first() {
        if let Token::Quoted(text) = token {
            texts.push(text.as_str());
            parser.next();
        } else if parser.take(FILLERS).is_none() {
            // `0/1` is two choices, and no division.
            let end = parser
                .rest
                .iter()
                .position(|token| token.is_any(FILLERS))
                .unwrap_or(parser.rest.len());
            let mut choice = Parser::new(parser.rest.split_off(..end)?, &context.names);
            let Expression::Number(number) = choice.sum().filter(|_| choice.rest.is_empty())?
            else {
                return None;
            };
            numbers.push(number);
        }
    }
    let is_separated = predicate.iter().any(|token| token.is_any("or and , /"));
    let is_holding = predicate.iter().any(|token| token.is_any(HOLDING_VERBS));
    let mut facts = Vec::new();
    if texts.is_empty() && numbers.len() > 1 && is_separated && !subject.says("number") {
        let range = Interval::around(numbers.iter().copied());
        for place in subject.leaves(is_number)? {
            let shape = place.shape(context.shapes)?;
            facts.push(Fact::OneOf(
                place,
                numbers.iter().map(|&number| number_value(number, shape)).collect(),
            ));
            facts.extend(Fact::within(Quantity::at(place, context.shapes)?, range));
        }
    } else if numbers.is_empty()
        && !is_holding
        && !subject.is_letter()
        && texts.iter().any(|text| text.len() != 1)
    {
        let lengths = Interval::around(texts.iter().map(|text| text.len() as f64));
        for place in subject.leaves(|shape| shape == Shape::Text)? {
            facts.push(Fact::OneOf(place, texts.iter().copied().map(Value::from).collect()));
            facts.extend(Fact::within(Quantity::at(place, context.shapes)?, lengths));
        }
    }
    (!facts.is_empty()).then_some(facts)
}

impl Sentence<'_> {
    fn facts(&self, phrase: &Phrase) -> Option<Vec<Fact>> {
        use Relation::{AtMost, Differs, Equal, Less};
        let (subject, shapes) = (&self.subject, self.context.shapes);
        let bound = phrase.numbers.first().cloned().unwrap_or(0.0.into());
        let each_number = |fact: &dyn Fn(Expression) -> Option<Fact>| {
            subject.numbers()?.into_iter().map(fact).collect()
        };
        let below =
            |relation| each_number(&|number| Some(Fact::compares(number, relation, bound.clone())));
        let above =
            |relation| each_number(&|number| Some(Fact::compares(bound.clone(), relation, number)));
        let remainder = |divisor: Expression, rest: f64| {
            each_number(&|number| {
                Some(Fact::compares(
                    number.with(Operator::Remainder, divisor.clone())?,
                    Equal,
                    rest,
                ))
            })
        };
        let each = |places: Option<Vec<Place>>, fact: &dyn Fn(Place) -> Fact| {
            Some(places?.into_iter().map(fact).collect())
        };
        let lengths = || {
            let places = subject.places(|shape| !is_number(shape))?.into_iter();
            places
                .map(|place| Quantity::at(place, shapes).filter(|it| it.is_length()))
                .collect::<Option<Vec<_>>>()
        };
        let trees = || {
            subject
                .lists()
                .filter(|lists| lists.iter().all(|list| list.shape(shapes) == Some(Shape::Tree)))
        };

        match phrase.meaning {
            Meaning::Between => self.between(&phrase.numbers[0], &phrase.numbers[1]),
            Meaning::AtMost => below(AtMost),
            Meaning::Less => below(Less),
            Meaning::Equal => below(Equal),
            Meaning::NotZero => below(Differs),
            Meaning::AtLeast | Meaning::NotNegative => above(AtMost),
            Meaning::Greater | Meaning::Positive => above(Less),
            Meaning::Even => remainder(2.0.into(), 0.0),
            Meaning::Odd => remainder(2.0.into(), 1.0),
            Meaning::Multiple => remainder(bound.clone(), 0.0),
            Meaning::NotEmpty if self.is_about_items => None,
            Meaning::NotEmpty => Some(
                lengths()?.into_iter().map(|length| Fact::compares(0.0, Less, length)).collect(),
            ),
            Meaning::SameLength => {
                let mut lengths = lengths()?;
                // Of one list, it means that each item is as long as the first.
                if let [only] = lengths[..] {
                    let items = if only.is_repeated() { only.place } else { only.place.each() };
                    let item = Quantity::at(items, shapes).filter(|it| it.is_length())?;
                    lengths = vec![item, Quantity { place: items.parent().at(0), ..item }];
                }
                Some(
                    lengths
                        .windows(2)
                        .map(|pair| Fact::compares(pair[0], Equal, pair[1]))
                        .collect(),
                )
            }
            Meaning::Distinct => self.distinct(1),
            Meaning::AtMostTwice => self.distinct(2),
            Meaning::Permutation => self.distinct(1).filter(|_| self.says(Meaning::Between)),
            Meaning::Sorted if self.says(Meaning::Descending) || self.says(Meaning::Rotated) => {
                Some(Vec::new())
            }
            Meaning::Sorted => self.sorted(Order::Ascending),
            Meaning::Descending => self.sorted(Order::Descending),
            Meaning::Rotated => self.sorted(Order::Rotated),
            Meaning::Strictly => self.distinct(1),
            Meaning::Rearranges => {
                let (&[place], source) = (&subject.lists()?[..], phrase.list?) else { return None };
                let is_alike = place.shape(shapes) == source.shape(shapes)
                    && place.depth() + source.depth() == 0;
                let lengths = Fact::compares(
                    Quantity::at(place, shapes)?,
                    Equal,
                    Quantity::at(source, shapes)?,
                );
                is_alike.then(|| vec![lengths, Fact::Rearranges { place, source }])
            }
            Meaning::Member => self.members(phrase.list?),
            Meaning::InTree => self.members(*self.context.names.node_lists().first()?),
            Meaning::SearchTree => Some(
                trees()?
                    .into_iter()
                    .filter_map(|tree| promises::search_tree(tree, self.context))
                    .flatten()
                    .collect(),
            ),
            Meaning::CompleteTree => each(trees(), &Fact::CompleteTree),
            Meaning::Tree => promises::tree(self.edges()?, self.context),
            Meaning::Connected => promises::connected(self.edges()?, self.context),
            Meaning::Acyclic => promises::acyclic(self.edges()?, self.context),
            Meaning::NoLoops => Some(vec![promises::no_loops(self.edges()?, self.context)?]),
            Meaning::DistinctEdges => {
                Some(vec![Fact::distinct(self.edges()?, Key::Columns(vec![0, 1]))])
            }
            Meaning::NoOuterSpaces => each(subject.texts(), &Fact::NoOuterSpaces),
            Meaning::NoDoubleSpaces => each(subject.texts(), &Fact::NoDoubleSpaces),
            Meaning::NoLeadingZero if subject.says("word words token tokens number numbers") => {
                None
            }
            Meaning::NoLeadingZero => each(subject.texts(), &Fact::NoLeadingZero),
            // A string of other letters can be "balanced" in another sense.
            Meaning::Balanced => {
                let has_parentheses = |place: &Place| {
                    let mut texts = self.context.examples.iter().flat_map(|it| place.values(it));
                    texts.any(|text| text.as_str().is_some_and(|text| text.contains('(')))
                };
                each(subject.texts().filter(|all| all.iter().all(has_parentheses)), &Fact::Balanced)
            }
            Meaning::SortKey | Meaning::Permission => Some(Vec::new()),
        }
    }

    fn says(&self, meaning: Meaning) -> bool {
        self.phrases.iter().any(|phrase| phrase.meaning == meaning)
    }

    fn between(&self, low: &Expression, high: &Expression) -> Option<Vec<Fact>> {
        if self.subject.says("frequency") {
            let (Expression::Number(..=1.0), Expression::Number(most @ 1.0..)) = (low, high) else {
                return None;
            };
            return self.distinct(*most as usize);
        }
        let numbers = self.subject.numbers()?.into_iter();
        let mut facts = Vec::from_iter(
            numbers.flat_map(|number| Fact::between(low.clone(), number, high.clone())),
        );
        if self.says(Meaning::Permutation) {
            let count = high.clone().with(Operator::Subtract, low.clone())?.plus(1.0)?;
            for list in self.subject.lists()? {
                facts.push(Fact::compares(
                    Quantity::at(list, self.context.shapes)?,
                    Relation::Equal,
                    count.clone(),
                ));
            }
        }
        Some(facts)
    }

    fn distinct(&self, most: usize) -> Option<Vec<Fact>> {
        let (subject, shapes) = (&self.subject, self.context.shapes);
        let places = subject.places(|shape| !is_number(shape))?;
        let columns = places.iter().map(|place| match *place.steps() {
            [Step::Each, Step::At(column)] if place.parameter == places[0].parameter => {
                Some(column as usize)
            }
            _ => None,
        });
        if places.len() > 1
            && let Some(columns) = columns.collect::<Option<_>>()
        {
            return Some(vec![Fact::distinct(places[0].cut(0), Key::Columns(columns))]);
        }
        let fact = |place: Place| {
            let shape = place.shape(shapes)?;
            let distinct =
                |items, within| Fact::Distinct(Distinct { items, within, key: Key::Whole, most });
            if shape == Shape::Text && (subject.is_letter() || place.depth() == 0) {
                return (most == 1 && !subject.says("word words token tokens"))
                    .then_some(Fact::DistinctLetters(place));
            }
            if item_shape(shape).is_none()
                || place.is_repeated() && !self.is_about_items && !self.says(Meaning::Strictly)
            {
                return place.is_repeated().then(|| distinct(place, place.cut(0)));
            }
            // "The integers of a grid" are its cells, but "the values" of a list of pairs are its rows.
            let cells = distinct(place.leaves(shapes), place);
            let means_cells = !subject.says("pair pairs edge edges point points row rows")
                && (subject.says("integer integers numbers")
                    || self.says(Meaning::Between)
                    || self.is_grid(place));
            Some(if means_cells && cells.holds_in_all(self.context.examples) {
                cells
            } else {
                distinct(place.each(), place)
            })
        };
        places.into_iter().map(fact).collect()
    }

    fn is_grid(&self, place: Place) -> bool {
        self.context.names.grid_size(self.context.prose).is_some_and(|(grid, ..)| grid == place)
            && promises::edge_list(self.context) != Some(place)
    }

    fn sorted(&self, order: Order) -> Option<Vec<Fact>> {
        let (subject, shapes) = (&self.subject, self.context.shapes);
        let fact = |place: Place| {
            let is_list =
                |place: Place| matches!(place.shape(shapes), Some(Shape::List(_) | Shape::Linked));
            let (list, column) = match *place.steps() {
                [] if subject.says("column columns") => {
                    let is_plain = order == Order::Ascending
                        && is_list(place.each())
                        && !subject.says("row rows");
                    return is_plain.then_some(Fact::SortedColumns(place));
                }
                [] if subject.says("row rows") => (place.each(), None),
                [Step::Each, Step::At(column)] => (place.cut(0), Some(column as usize)),
                _ if is_list(place) => (place, None),
                _ if place.shape(shapes).is_some_and(is_text) && subject.is_letter() => {
                    return None;
                }
                _ => (place.parent(), None),
            };
            is_list(list).then_some(Fact::Sorted { list, column, order })
        };
        let key = self
            .phrases
            .iter()
            .find_map(|phrase| phrase.list.filter(|_| phrase.meaning == Meaning::SortKey));
        key.map(|key| vec![key]).or_else(|| subject.lists())?.into_iter().map(fact).collect()
    }

    fn members(&self, source: Place) -> Option<Vec<Fact>> {
        let shapes = self.context.shapes;
        let source = source.leaves(shapes);
        let fact = |place: Place| {
            let place = place.leaves(shapes);
            let is_alike = is_text(place.shape(shapes)?) == is_text(source.shape(shapes)?);
            let is_item = source.depth() > 0
                && source.parameter != place.parameter
                && !self.subject.is_letter();
            (is_alike && is_item).then_some(Fact::Member { place, source })
        };
        self.subject.places(|_| false)?.into_iter().map(fact).collect()
    }

    fn edges(&self) -> Option<Place> {
        match self.subject.places(|_| false).as_deref() {
            Some(&[place]) => {
                Some(place).filter(|&place| promises::is_edge_list(place, self.context))
            }
            Some(_) => None,
            None => promises::edge_list(self.context),
        }
    }
}
