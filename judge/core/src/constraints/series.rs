//! Inputs for a class: series of calls whose arguments keep the constraints.
//!
//! A line may speak of several methods at once, as `0 <= index < length` does. So the parameters of
//! all the methods are read as those of one wide method, and each call takes its own from an input
//! of that.

use std::iter::successors;

use anyhow::Result;
use fastrand::Rng;
use regex_lite::Regex;
use serde_json::Value;

use super::{Reading, weight};
use crate::model::{Input, Shape};
use crate::problem::{Class, Inputs, Parameter, Signature, SimplerInputs, Size};
use crate::text::normalise_name;

const MAX_CALLS_IF_SMALL: usize = 12;
const MAX_CALLS: usize = 50;
/// How often arguments are drawn for one call before that call is left out.
const ATTEMPTS_PER_CALL: usize = 8;
/// How many simpler forms of one call's arguments are offered to the shrinker.
const SIMPLER_FORMS_PER_CALL: usize = 12;
/// A limit of 100 calls or more, which no series here reaches.
const LIMIT_ON_CALLS: &str = r"(?i)^(there (will be|are) )?(at most|最多|至多).*(\d{3}|10\^).*(calls|次)|^(at most|最多|至多).*调用.*(\d{3}|10\^)";
const INCREASING: &str = "(?i)increasing|chronological|strictly larger|non-decreasing|递增";

pub struct Series {
    pub reading: Reading,
    class: &'static Class,
    /// For each method, the places of its parameters in the wide input. The constructor is first.
    /// It is `None` for a method that no example calls, whose arguments the judge has never seen.
    places: Vec<Option<Vec<usize>>>,
    /// A wide input, to fill the places that one call does not give.
    filler: Input,
    increasing: Vec<Increasing>,
}

/// A number that grows from call to call, such as a timestamp.
struct Increasing {
    place: usize,
    /// The methods that this holds for.
    methods: Vec<usize>,
}

#[derive(Clone)]
struct Call {
    /// Its position in [`Class::all`].
    method: usize,
    arguments: Vec<Value>,
}

impl Series {
    /// `None` if the comments have no constraints.
    pub fn read(
        comments: &str,
        class: &'static Class,
        examples: &[Input],
    ) -> Result<Option<Series>> {
        let examples = Vec::from_iter(examples.iter().map(|input| calls(class, input)));
        let (mut parameters, mut wide) = (Vec::<Parameter>::new(), Input(Vec::new()));
        let mut places = Vec::new();
        for (position, method) in class.all().enumerate() {
            let first_call = examples.iter().flatten().find(|call| call.method == position);
            let mut place_of = |(own, value): (&Parameter, &Value)| {
                parameters.iter().position(|other| is_same(own, other)).unwrap_or_else(|| {
                    parameters.push(*own);
                    wide.0.push(value.clone());
                    parameters.len() - 1
                })
            };
            places.push(first_call.map(|call| {
                Vec::from_iter(method.parameters.iter().zip(&call.arguments).map(&mut place_of))
            }));
        }
        let mut wide_examples = Vec::new();
        for call in examples.iter().flatten() {
            put(&mut wide, places[call.method].as_deref().unwrap_or_default(), &call.arguments);
            wide_examples.push(wide.clone());
        }

        let signature = Signature::new(class.name, &parameters, Shape::Json);
        let Some(reading) = super::read(comments, &signature, &wide_examples)? else {
            return Ok(None);
        };
        let mut series = Series { reading, class, places, filler: wide, increasing: Vec::new() };
        series.read_lines_about_calls(&parameters, &examples);
        Ok(Some(series))
    }

    fn read_lines_about_calls(&mut self, parameters: &[Parameter], examples: &[Vec<Call>]) {
        let [limit, increasing] =
            [LIMIT_ON_CALLS, INCREASING].map(|own| Regex::new(own).expect("it is valid"));
        for line in std::mem::take(&mut self.reading.not_understood) {
            let numbers =
                self.named_number(&line, parameters).filter(|_| increasing.is_match(&line));
            match numbers {
                Some(own) if examples.iter().all(|calls| self.numbers(&own, calls).is_sorted()) => {
                    self.increasing.push(own)
                }
                _ if limit.is_match(&line) => {}
                _ => self.reading.not_understood.push(line),
            }
        }
        for (method, _) in self.class.all().zip(&self.places).filter(|(_, places)| places.is_none())
        {
            self.reading
                .notes
                .push(format!("{} is not tested, because no example calls it", method.name));
        }
    }

    /// The parameter that a line names, in the methods that it names, or else in all of them.
    fn named_number(&self, line: &str, parameters: &[Parameter]) -> Option<Increasing> {
        let words = line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let words = Vec::from_iter(words.map(normalise_name));
        let is_named = |name: &str| words.contains(&normalise_name(name));
        let place = parameters.iter().position(|own| is_named(own.names[0]))?;
        let names_a_method = self.class.all().any(|method| is_named(method.name));
        let methods =
            self.class.all().enumerate().filter(|(_, own)| !names_a_method || is_named(own.name));
        Some(Increasing { place, methods: methods.map(|(position, _)| position).collect() })
    }

    fn places_of(&self, method: usize) -> &[usize] {
        self.places[method].as_deref().unwrap_or_default()
    }

    /// The value that a call gives to one parameter, if it has that parameter.
    fn value_at<'a>(&self, place: usize, call: &'a Call) -> Option<&'a Value> {
        call.arguments.get(self.places_of(call.method).iter().position(|&own| own == place)?)
    }

    fn numbers(&self, increasing: &Increasing, calls: &[Call]) -> Vec<i64> {
        let calls = calls.iter().filter(|call| increasing.methods.contains(&call.method));
        calls.filter_map(|call| self.value_at(increasing.place, call)?.as_i64()).collect()
    }

    /// A call that suits the earlier ones. The first of those is the constructor.
    fn draw_call(&self, rng: &mut Rng, method: usize, earlier: &[Call]) -> Option<Call> {
        let (constraints, places) = (&self.reading.constraints, self.places_of(method));
        if places.is_empty() {
            return Some(Call { method, arguments: Vec::new() });
        }
        (0..ATTEMPTS_PER_CALL).find_map(|_| {
            let fresh = constraints.generate(rng, Size::Small)?;
            let draw = |&place: &usize| match self.next_in_order(method, place, &fresh, earlier) {
                Some(number) => number.into(),
                None => self.draw_value(rng, place, &fresh.0[place], earlier),
            };
            let call = Call { method, arguments: places.iter().map(draw).collect() };
            self.broken_by(&call, &earlier[0]).is_none().then_some(call)
        })
    }

    /// `None` unless this parameter has to be larger than in an earlier call.
    fn next_in_order(
        &self,
        method: usize,
        place: usize,
        fresh: &Input,
        earlier: &[Call],
    ) -> Option<i64> {
        let rule = self
            .increasing
            .iter()
            .find(|own| own.place == place && own.methods.contains(&method))?;
        let gap = fresh.0[place].as_i64()?.saturating_abs().max(1);
        self.numbers(rule, earlier).pop()?.checked_add(gap)
    }

    /// An object does little of interest unless its calls are about the same keys.
    fn draw_value(&self, rng: &mut Rng, place: usize, fresh: &Value, earlier: &[Call]) -> Value {
        let is_alike = |own: &&Value| std::mem::discriminant(*own) == std::mem::discriminant(fresh);
        let known = match rng.u8(..4) {
            0 => Vec::from_iter(earlier.iter().flat_map(|call| &call.arguments).filter(is_alike)),
            1 => Vec::from_iter(earlier.iter().filter_map(|call| self.value_at(place, call))),
            _ => Vec::new(),
        };
        match rng.choice(known) {
            Some(Value::String(text)) if rng.u8(..3) == 0 => {
                String::from_iter(text.chars().take(rng.usize(1..=text.len().max(1)))).into()
            }
            known => known.unwrap_or(fresh).clone(),
        }
    }

    fn wide(&self, call: &Call, constructor: &Call) -> Input {
        let mut wide = self.filler.clone();
        for own in [constructor, call] {
            put(&mut wide, self.places_of(own.method), &own.arguments);
        }
        wide
    }

    /// The line that one call breaks. Lines about other methods do not count.
    fn broken_by(&self, call: &Call, constructor: &Call) -> Option<String> {
        self.broken_in(&self.wide(call, constructor), call.method)
    }

    /// A line that is only about the constructor is checked only for the constructor.
    fn broken_in(&self, wide: &Input, method: usize) -> Option<String> {
        let places = self.places_of(method);
        let given = [self.places_of(0), places].concat();
        let mut rules = self.reading.constraints.rules.iter().filter(|rule| {
            let named = rule.fact.parameters();
            rule.line.is_some()
                && named.iter().all(|own| given.contains(own))
                && (method == 0 || named.iter().any(|own| places.contains(own)))
        });
        rules.find(|rule| !rule.fact.holds(wide))?.line.clone()
    }

    fn simpler_calls(&self, calls: &[Call], at: usize) -> Vec<Vec<Call>> {
        let (constraints, call) = (&self.reading.constraints, &calls[at]);
        let (places, wide) = (self.places_of(call.method), self.wide(call, &calls[0]));
        let changes = constraints.simplify(&wide).filter_map(|simpler| {
            let changed = places.iter().find(|&&place| simpler.0[place] != wide.0[place])?;
            Some((wide.0[*changed].clone(), simpler.0[*changed].clone()))
        });
        // A key must stay the same in all the calls that use it, so it changes in all of them first.
        let replace = |(old, new): (Value, Value)| {
            [0..calls.len(), at..at + 1].map(|range| {
                let mut calls = calls.to_vec();
                let arguments = calls[range].iter_mut().flat_map(|own| &mut own.arguments);
                arguments.filter(|own| **own == old).for_each(|own| *own = new.clone());
                calls
            })
        };
        changes.take(SIMPLER_FORMS_PER_CALL).flat_map(replace).collect()
    }

    fn input(&self, calls: &[Call]) -> Input {
        let names = Vec::from_iter(self.class.all().map(|method| method.name));
        let arguments = calls.iter().map(|call| Value::from(call.arguments.clone()));
        Input(vec![calls.iter().map(|call| names[call.method]).collect(), arguments.collect()])
    }
}

impl Inputs for Series {
    fn beyond(&self, input: &Input) -> Option<String> {
        let calls = calls(self.class, input);
        let grows = |own| self.numbers(own, &calls).is_sorted_by(|one, next| one < next);
        if !self.increasing.iter().all(grows) {
            return Some("a number that must increase from call to call does not".into());
        }
        // The constructor may have a long list, so it is not copied again for each call.
        let constructor = calls.first()?;
        let mut wide = self.wide(constructor, constructor);
        calls.iter().find_map(|call| {
            let places = self.places_of(call.method);
            let before = Vec::from_iter(places.iter().map(|&place| wide.0[place].clone()));
            put(&mut wide, places, &call.arguments);
            let broken = self.broken_in(&wide, call.method);
            put(&mut wide, places, &before);
            broken
        })
    }

    fn generate(&self, rng: &mut Rng, size: Size) -> Option<Input> {
        let constructed = self.reading.constraints.generate(rng, Size::Small)?;
        let arguments = self.places_of(0).iter().map(|&place| constructed.0[place].clone());
        let mut calls = vec![Call { method: 0, arguments: arguments.collect() }];
        // Some series mostly add, and others mostly take away.
        let mut menu = Vec::new();
        for method in (1..self.places.len()).filter(|&own| self.places[own].is_some()) {
            menu.extend(std::iter::repeat_n(method, rng.usize(1..=3)));
        }
        let most = if size == Size::Small { MAX_CALLS_IF_SMALL } else { MAX_CALLS };
        for _ in 0..rng.usize(most / 4..=most) {
            let method = *rng.choice(&menu)?;
            calls.extend(self.draw_call(rng, method, &calls));
        }
        Some(self.input(&calls))
    }

    /// First with calls removed, from many to one. Then with simpler arguments.
    fn simplify<'a>(&'a self, input: &'a Input) -> SimplerInputs<'a> {
        let count = self.class.steps(input).count();
        let runs = successors(Some(count / 2), |run| Some(run / 2)).take_while(|&run| run > 0);
        let shorter = runs.flat_map(move |run| (1..count).step_by(run).map(move |at| at..at + run));
        let shorter = shorter.map(|removed| Class::without_calls(input, removed));
        let calls = calls(self.class, input);
        let simpler = (0..count).flat_map(move |at| self.simpler_calls(&calls, at));
        let simpler =
            simpler.map(|calls| self.input(&calls)).filter(|own| weight(own) < weight(input));
        Box::new(shorter.chain(simpler))
    }

    fn shapes(&self) -> usize {
        0
    }

    fn large(&self, _: &mut Rng, _: usize, _: usize) -> Option<Input> {
        None
    }
}

fn calls(class: &Class, input: &Input) -> Vec<Call> {
    class
        .steps(input)
        .map(|step| Call { method: step.position, arguments: step.arguments.into() })
        .collect()
}

fn is_same(one: &Parameter, other: &Parameter) -> bool {
    normalise_name(one.names[0]) == normalise_name(other.names[0]) && one.shape == other.shape
}

fn put(wide: &mut Input, places: &[usize], values: &[Value]) {
    places.iter().zip(values).for_each(|(&place, value)| wide.0[place] = value.clone());
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::value::{items, texts};
    use crate::problem::{Leniency, Method};

    const STATEMENT: &str = "Constraints:\n1 <= size <= 9\n0 <= index < size\n1 <= time <= 10^6\n\
        All the values of time in write are strictly increasing.\nAt most 500 calls will be made.";

    fn log() -> Series {
        const INDEX_AND_TIME: &[Parameter] =
            &[Parameter::new(&["index"], Shape::Int), Parameter::new(&["time"], Shape::Int)];
        const SIZE: &[Parameter] = &[Parameter::new(&["size"], Shape::Int)];
        let method = |name, parameters| Method {
            name,
            name_in_file: name,
            parameters,
            result: None,
            leniency: Leniency::default(),
            is_random: false,
        };
        let methods = vec![method("write", INDEX_AND_TIME), method("read", INDEX_AND_TIME)].leak();
        let class =
            Box::leak(Box::new(Class { name: "Log", constructor: method("Log", SIZE), methods }));
        let example = Input(vec![json!(["Log", "write", "read"]), json!([[3], [2, 5], [0, 1]])]);
        Series::read(STATEMENT, class, &[example]).unwrap().unwrap()
    }

    /// The times that one method gets, after checking every index.
    fn times(input: &Input, method: &str) -> Vec<i64> {
        let arguments = items(&input.0[1]);
        let size = arguments[0][0].as_i64().unwrap();
        assert!(
            arguments[1..].iter().all(|own| (0..size).contains(&own[0].as_i64().unwrap())),
            "{input:?}"
        );
        let calls =
            texts(&input.0[0]).into_iter().zip(arguments).filter(|(name, _)| *name == method);
        calls.map(|(_, own)| own[1].as_i64().unwrap()).collect()
    }

    #[test]
    fn a_series_keeps_the_constraints_while_it_is_made_and_shrunk() {
        let (series, mut rng) = (log(), Rng::with_seed(1));
        assert_eq!(series.reading.not_understood, [""; 0]);
        let mut reads_the_past = false;
        for _ in 0..30 {
            let made = series.generate(&mut rng, Size::Small).unwrap();
            reads_the_past |= !times(&made, "read").is_sorted();
            let legal = series.simplify(&made).filter(|own| series.beyond(own).is_none());
            for input in
                legal.inspect(|own| assert!(weight(own) < weight(&made))).chain([made.clone()])
            {
                assert!(times(&input, "write").is_sorted_by(|one, next| one < next), "{input:?}");
            }
        }
        assert!(reads_the_past);
    }
}
