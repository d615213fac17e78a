//! A class whose object gets a series of calls, and such a series.

use std::fmt;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Leniency, Parameter};
use crate::model::value::{items, quote};
use crate::model::{Input, Shape};
use crate::text::{clip, plural};

pub struct Class {
    /// As the file spells it.
    pub name: &'static str,
    pub constructor: Method,
    pub methods: &'static [Method],
}

#[derive(Clone, Copy)]
pub struct Method {
    /// As an input spells it. A constructor has the name of its class.
    pub name: &'static str,
    /// It is empty for a constructor that the file leaves out.
    pub name_in_file: &'static str,
    pub parameters: &'static [Parameter],
    pub result: Option<Shape>,
    /// What the statement says about the result of this method.
    pub leniency: Leniency,
    pub is_random: bool,
}

/// One call in a series.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    /// Its place in the series. The constructor's is 1.
    pub number: usize,
    pub method: &'a Method,
    /// The method's position in [`Class::all`], by which a worker knows it.
    pub position: usize,
    pub arguments: &'a [Value],
}

impl Class {
    /// The constructor, and then the methods.
    pub fn all(&self) -> impl Iterator<Item = &Method> {
        [&self.constructor].into_iter().chain(self.methods)
    }

    /// Those of every parameter and result.
    pub fn shapes(&self) -> Vec<Shape> {
        let of_method = |own: &Method| own.parameters.iter().map(|own| own.shape).chain(own.result);
        self.all().flat_map(of_method).collect()
    }

    fn find(&self, name: &Value) -> Option<(usize, &Method)> {
        self.all().enumerate().find(|(_, method)| *name == method.name)
    }

    /// The calls of an input that has been checked.
    pub fn steps<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Step<'a>> {
        let calls = items(&input.0[0]).iter().zip(items(&input.0[1]));
        (1..).zip(calls).filter_map(|(number, (name, arguments))| {
            let (position, method) = self.find(name)?;
            Some(Step { number, method, position, arguments: items(arguments) })
        })
    }

    /// A series without the calls at these positions. The constructor is at 0.
    pub fn without_calls(series: &Input, removed: Range<usize>) -> Input {
        let kept = |list: &Value| {
            let items = items(list).iter().enumerate().filter(|(at, _)| !removed.contains(at));
            items.map(|(_, item)| item.clone()).collect()
        };
        Input(series.0.iter().map(kept).collect())
    }

    /// Checks that each call fits its method. The input is two lists already.
    pub(crate) fn conform(&self, input: &mut Input) -> Result<()> {
        let [Value::Array(names), Value::Array(lists)] = &mut input.0[..] else { return Ok(()) };
        ensure!(
            names.len() == lists.len(),
            "the input has {}, but {} of arguments",
            plural(names.len(), "call"),
            plural(lists.len(), "list")
        );
        let class = self.constructor.name;
        ensure!(names.first().is_some_and(|own| own == class), "call 1 must be \"{class}\"");
        for ((number, name), list) in (1..).zip(&*names).zip(lists) {
            let found = self.find(name).filter(|&(position, _)| position > 0 || number == 1);
            let (_, method) = found.with_context(|| {
                let known = Vec::from_iter(self.methods.iter().map(|own| own.name)).join(", ");
                format!("call {number} is {}, but the methods of {class} are {known}", quote(name))
            })?;
            let Value::Array(arguments) = list else { continue };
            // Some statements write a call with no arguments in this way.
            if method.parameters.is_empty() && *arguments == [Value::Null] {
                arguments.clear();
            }
            ensure!(
                arguments.len() == method.parameters.len(),
                "call {number} has {}, but {} takes {}",
                plural(arguments.len(), "argument"),
                method.name,
                method.parameters.len()
            );
            for (parameter, value) in method.parameters.iter().zip(arguments) {
                let name = parameter.names[0];
                parameter.shape.conform(value, &format_args!("call {number}: {name}"))?;
            }
        }
        Ok(())
    }

    /// The same for the list of results that an example gives.
    pub(crate) fn conform_results(&self, input: &Input, results: &mut Value) -> Result<()> {
        let Value::Array(results) = results else { return Ok(()) };
        let calls = items(&input.0[0]).len();
        ensure!(
            results.len() == calls,
            "the expected answer has {}, but the input has {}",
            plural(results.len(), "result"),
            plural(calls, "call")
        );
        for (step, result) in self.steps(input).zip(results) {
            // If the method returns nothing but should, that is for the verdict to say.
            if let Some(shape) = step.method.result {
                let number = step.number;
                shape.conform(result, &format_args!("the expected result of call {number}"))?;
            }
        }
        Ok(())
    }
}

/// As in `call 6: get(2)`.
impl fmt::Display for Step<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let arguments = Vec::from_iter(self.arguments.iter().map(quote)).join(", ");
        write!(out, "call {}: {}({})", self.number, self.method.name, clip(&arguments, 80))
    }
}
