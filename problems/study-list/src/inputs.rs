//! The inputs of one problem: those that its constraints give, and what its rules add.

use std::sync::OnceLock;

use anyhow::{Context, Result};
use fastrand::Rng;
use judge_core::constraints::{self, Reading, Series};
use judge_core::model::{Input, Notation, Shape};
use judge_core::problem::{
    FixedInput, Form, Generated, Inputs, Parameter, Role, Signature, SimplerInputs, Size,
};

use crate::readme::{Readme, read_input};
use crate::rules::{Rules, Small, Source};

/// Each call on a class takes about as long as a whole input of another problem.
const SERIES_IN_A_RUN: usize = 250;

pub struct OwnInputs {
    readme: Readme,
    signature: Signature<'static>,
    rules: &'static Rules,
    /// They are read only for the problem that is judged.
    stated: OnceLock<Stated>,
}

/// What the README's constraints say, without its promises.
enum Stated {
    Nothing,
    OfOneCall(Reading),
    OfSeries(Series),
}

impl OwnInputs {
    pub fn new(readme: Readme, signature: Signature<'static>, rules: &'static Rules) -> OwnInputs {
        OwnInputs { readme, signature, rules, stated: OnceLock::new() }
    }

    pub fn reading(&self) -> Option<&Reading> {
        match self.stated() {
            Stated::Nothing => None,
            Stated::OfOneCall(reading) => Some(reading),
            Stated::OfSeries(series) => Some(&series.reading),
        }
    }

    fn general(&self) -> Option<&dyn Inputs> {
        match self.stated() {
            Stated::Nothing => None,
            Stated::OfOneCall(reading) => Some(&reading.constraints),
            Stated::OfSeries(series) => Some(series),
        }
    }

    fn stated(&self) -> &Stated {
        self.stated.get_or_init(|| self.read_constraints().expect("the tests read every README"))
    }

    fn read_constraints(&self) -> Result<Stated> {
        let lines = self.readme.constraints().into_iter().map(|line| format!("- {line}\n"));
        let text = format!("Constraints:\n{}", String::from_iter(lines));
        let examples = self.readme.examples(&self.signature)?;
        let examples = Vec::from_iter(examples.into_iter().map(|own| own.input));
        let stated = match self.signature.form {
            Form::Series(class) => Series::read(&text, class, &examples)?.map(Stated::OfSeries),
            _ => {
                let parameters = Vec::from_iter(self.signature.parameters.iter().map(as_written));
                let signature = Signature { parameters: &parameters, ..self.signature };
                constraints::read(&text, &signature, &examples)?.map(Stated::OfOneCall)
            }
        };
        Ok(stated.unwrap_or(Stated::Nothing))
    }

    fn read_fixed(&self) -> Result<Vec<FixedInput>> {
        let mut fixed = self.readme.examples(&self.signature)?;
        for &(name, text) in self.rules.edge_cases {
            let input = read_input(text, &self.signature).context(name)?;
            fixed.push(FixedInput { name: name.into(), input, answer: None });
        }
        Ok(fixed)
    }

    fn keeps_promises(&self, input: &Input) -> bool {
        self.rules.promise.is_none_or(|promise| promise(input))
    }
}

/// Constraints speak of the numbers and lists by which some nodes are written, and also of values
/// that the method does not get.
fn as_written(parameter: &Parameter) -> Parameter {
    let shape = match parameter.shape.nodes().map(|nodes| nodes.notation) {
        Some(Notation::Value) => Shape::Int,
        Some(Notation::Neighbours) => Shape::ROWS,
        _ => parameter.shape,
    };
    Parameter { shape, role: Role::Argument, ..*parameter }
}

impl Inputs for OwnInputs {
    fn beyond(&self, input: &Input) -> Option<String> {
        let promises = || self.readme.promises().join(" ").replace('`', "");
        let broken = self.general().and_then(|general| general.beyond(input));
        broken.or_else(|| (!self.keeps_promises(input)).then(promises))
    }

    fn generate(&self, rng: &mut Rng, size: Size) -> Option<Input> {
        let n = if size == Size::Small { rng.usize(1..=8) } else { rng.usize(9..=40) };
        match self.rules.small {
            Small::Only(maker) => Some(maker(rng, n)),
            Small::Mostly(maker) if rng.u8(..4) > 0 => Some(maker(rng, n)),
            Small::Mostly(maker) => {
                self.general()?.generate(rng, size).or_else(|| Some(maker(rng, n)))
            }
            Small::FromConstraints => self.general()?.generate(rng, size),
        }
    }

    fn simplify<'a>(&'a self, input: &'a Input) -> SimplerInputs<'a> {
        let own = self.rules.simpler.into_iter().flat_map(|simpler| simpler(input));
        Box::new(own.chain(self.general().into_iter().flat_map(|general| general.simplify(input))))
    }

    fn shapes(&self) -> usize {
        self.rules.large.len()
    }

    fn large(&self, rng: &mut Rng, shape: usize, size: usize) -> Option<Input> {
        match self.rules.large.get(shape)?.source {
            Source::Own(maker, largest) => Some(maker(rng, size.clamp(1, largest))),
            Source::Constraints(arrangement) => {
                let Stated::OfOneCall(reading) = self.stated() else { return None };
                let input = reading.constraints.large(rng, arrangement, size)?;
                self.keeps_promises(&input).then_some(input)
            }
        }
    }

    fn fixed(&self) -> Vec<FixedInput> {
        self.read_fixed().expect("the tests read every example and edge case")
    }

    fn standard_count(&self) -> usize {
        let is_series = matches!(self.signature.form, Form::Series(_));
        self.rules.count.unwrap_or(if is_series {
            SERIES_IN_A_RUN
        } else {
            Generated::STANDARD_COUNT
        })
    }

    fn full_size(&self, shape: usize) -> Option<(&'static str, usize)> {
        let large = self.rules.large.get(shape)?;
        let size = match large.source {
            Source::Own(_, largest) => largest,
            Source::Constraints(arrangement) => {
                self.reading()?.constraints.largest_size(arrangement)?
            }
        };
        Some((large.name, size))
    }
}
