//! The one reader of the case format.

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Map, Value};

use super::loose_json;
use super::{Case, Cases, Origin};
use crate::model::Input;
use crate::model::value::quote;
use crate::problem::instance::Instance;
use crate::problem::{Check, Form, PROBLEMS, Problem};
use crate::text::{clip, nearest, normalise_name};

const VERSION: f64 = 1.0;
pub const KEYS: [&str; 6] = ["version", "note", "pitfall", "input", "expected", "$schema"];

/// A text in the case format, and what to call it.
pub struct Source<'a> {
    pub problem: &'static Problem,
    /// How messages refer to it.
    pub label: &'a str,
    pub stem: &'a str,
    pub origin: Origin,
}

impl Source<'_> {
    pub fn read(&self, text: &str, cases: &mut Cases) {
        let (items, is_list) = match loose_json::parse(text) {
            Ok(Value::Array(items)) if items.is_empty() => {
                return cases.errors.push(format!("{}: the list holds no case", self.label));
            }
            Ok(Value::Array(items)) if items.iter().any(Value::is_object) => (items, true),
            Ok(single) => (vec![single], false),
            Err(error) => return cases.errors.push(format!("{}: {error}", self.label)),
        };
        for (number, item) in (1..).zip(items) {
            let (place, name) = match is_list {
                true => {
                    (format!("{}, case {number}", self.label), format!("{}#{number}", self.stem))
                }
                false => (self.label.to_owned(), self.stem.to_owned()),
            };
            match self
                .case(name, item, &mut |warning| cases.warnings.push(format!("{place}: {warning}")))
            {
                Ok(case) => cases.good.push(case),
                Err(error) => cases.errors.push(format!("{place}: {error:#}")),
            }
        }
    }

    fn case(&self, name: String, item: Value, warn: Warn) -> Result<Case> {
        let Value::Object(mut object) = item else {
            bail!("a case is an object such as {{\"input\": …}}, but this is {}", quote(&item))
        };
        let has = |object: &Map<_, _>, name| {
            object.keys().any(|key: &String| normalise_name(key) == name)
        };
        if !has(&object, "input") {
            let is_argument =
                |(key, _): &(String, _)| self.problem.signature.parameter_named(key).is_some();
            let arguments: Map<_, _>;
            (arguments, object) = object.into_iter().partition(is_argument);
            object.extend((!arguments.is_empty()).then(|| ("input".into(), arguments.into())));
        }
        // If the case also has `expected`, then `output` is what some solution returned, and is
        // ignored.
        let has_expected = has(&object, "expected");
        let slot_of = |key: &str| {
            let key = normalise_name(key);
            let key = if key == "output" && !has_expected { "expected" } else { &key };
            KEYS.iter().position(|known| *known == key)
        };
        let mut fields = assign_by_key(object, &KEYS, slot_of, warn)?.into_iter();
        let [version, note, pitfall, input, expected] =
            [(); 5].map(|()| fields.next().flatten().filter(|value| !value.is_null()));

        if let Some(version) = version.filter(|version| version.as_f64() != Some(VERSION)) {
            let is_newer = version.as_f64() > Some(VERSION);
            let advice = if is_newer {
                "a newer judge is needed for this file"
            } else {
                "write it as a number"
            };
            bail!(
                "version is {}, but this judge reads version {VERSION}: {advice}",
                quote(&version)
            );
        }
        let input =
            self.input(input.context("\"input\" is missing, and every case needs one")?, warn)?;
        let mut instance = Instance::new(self.problem, input)?;
        Ok(Case {
            note: string("note", note)?,
            pitfall: string("pitfall", pitfall)?.and_then(|id| self.pitfall(&id, warn)),
            stated: expected.map(|expected| confirm(&mut instance, expected)).transpose()?,
            ..Case::bare(&name, self.origin.clone(), instance)
        })
    }

    fn input(&self, input: Value, warn: Warn) -> Result<Input> {
        let names = self.problem.signature.parameter_names();
        match input {
            Value::Array(arguments) => Ok(Input(arguments)),
            Value::Object(object) => {
                let arguments = assign_by_key(
                    object,
                    &names,
                    |key| self.problem.signature.parameter_named(key),
                    warn,
                )?;
                let missing = |name| {
                    anyhow!("input has no {name}; {} takes {}", self.problem.id, names.join(", "))
                };
                let present =
                    |(argument, name): (Option<Value>, _)| argument.ok_or_else(|| missing(name));
                arguments.into_iter().zip(&names).map(present).collect::<Result<_>>().map(Input)
            }
            other => bail!(
                "input is {}, but must be an object or a list of the arguments",
                quote(&other)
            ),
        }
    }

    fn pitfall(&self, id: &str, warn: Warn) -> Option<&'static str> {
        let known: Vec<&str> =
            self.problem.pitfalls().to_vec().iter().map(|pitfall| pitfall.id).collect();
        let found = known.iter().copied().find(|known| normalise_name(known) == normalise_name(id));
        if found.is_none() {
            warn(unknown("pitfall", id, &known));
        }
        found
    }
}

type Warn<'a> = &'a mut dyn FnMut(String);

/// Puts each of an object's values in the slot for its key.
fn assign_by_key(
    object: Map<String, Value>,
    known: &[&str],
    slot_of: impl Fn(&str) -> Option<usize>,
    warn: Warn,
) -> Result<Vec<Option<Value>>> {
    let mut slots = vec![None; known.len()];
    for (key, value) in object {
        match slot_of(&key) {
            Some(slot) => ensure!(
                slots[slot].replace(value).is_none(),
                "{} is given twice, once as {key:?}",
                known[slot]
            ),
            None => warn(unknown("key", &key, known)),
        }
    }
    Ok(slots)
}

fn unknown(kind: &str, name: &str, known: &[&str]) -> String {
    let hint = nearest(name, known.iter().copied())
        .map(|near| format!("; the nearest known one is {near:?}"));
    format!("the unknown {kind} {:?} is ignored{}", clip(name, 40), hint.unwrap_or_default())
}

fn string(key: &str, value: Option<Value>) -> Result<Option<String>> {
    match value {
        None => Ok(None),
        Some(Value::String(text)) => Ok(Some(text)),
        Some(other) => bail!("{key} is {}, but must be a string in quotes", quote(&other)),
    }
}

/// Checks the answer that a case states, so that a wrong case is never blamed on a solution.
/// With no reference, that answer becomes the expected one.
pub fn confirm(instance: &mut Instance, mut answer: Value) -> Result<Value> {
    if instance.problem.reference.is_none() {
        instance.problem.signature.answer.conform(&mut answer, &"the expected answer")?;
        if let Form::Series(class) = instance.problem.signature.form {
            class.conform_results(&instance.input, &mut answer)?;
        }
        instance.expected = answer.clone();
        return Ok(answer);
    }
    let Some(objection) = check_expected(&mut answer, instance) else { return Ok(answer) };

    let siblings = PROBLEMS
        .iter()
        .filter(|_| instance.problem.lesson.is_some())
        .filter_map(|sibling| Instance::new(sibling, instance.input.clone()).ok());
    let content = siblings
        .filter(|sibling| check_expected(&mut answer, sibling).is_none())
        .map(|sibling| sibling.problem);
    match content
        .min_by_key(|sibling| sibling.signature.answer != instance.problem.signature.answer)
    {
        Some(Problem { id, title, .. }) => {
            bail!("{objection}. That is right for {id} {title}, whose rule differs")
        }
        None => bail!(objection),
    }
}

fn check_expected(answer: &mut Value, instance: &Instance) -> Option<String> {
    if let Err(misshapen) = instance.problem.signature.answer.conform(answer, &"expected") {
        return Some(misshapen.to_string());
    }
    let Check::Wrong(reason) = instance.check(answer) else { return None };
    let reason = reason.replace("your answer", "it");
    Some(format!(
        "expected is {}, but the right answer is {} ({reason})",
        quote(answer),
        quote(&instance.expected)
    ))
}
