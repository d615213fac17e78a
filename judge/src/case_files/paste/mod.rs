//! Cases from text that was copied from LeetCode or LintCode.
//!
//! The text is cut into sections at labels such as `Input` and `Expected`. Values are then read
//! from the sections that hold them, and gathered into cases by name or by position.

mod literals;
mod sections;
mod values;

use anyhow::{Result, anyhow, ensure};
use judge_core::case::read::{Source, confirm};
use judge_core::case::{Case, Cases, Origin, loose_json};
use judge_core::model::value::items;
use judge_core::model::{Input, Shape};
use judge_core::problem::instance::Instance;
use judge_core::problem::{Parameter, Problem};
use judge_core::text::{Text, normalise_name, plural};
use serde_json::Value;

use literals::Literals;
use sections::{Kind, Section};
use values::Argument;

const NAME: &str = "given input";

pub fn read_text(problem: &'static Problem, label: &str, text: Result<Text>) -> Cases {
    let mut cases = Cases::default();
    if let Some(text) = cases.admit(text) {
        let pasted = read(problem, label, &text);
        cases = Cases { warnings: [cases.warnings, pasted.warnings].concat(), ..pasted };
    }
    cases
}

pub fn read(problem: &'static Problem, label: &str, text: &str) -> Cases {
    let mut cases = Cases::default();
    if is_case_json(text) {
        Source { problem, label, stem: NAME, origin: Origin::Pasted }.read(text, &mut cases);
        return cases;
    }
    let cases = read_each(problem, label, text, false, |_, _| (NAME.into(), Origin::Pasted));
    if cases.good.is_empty() && cases.errors.is_empty() {
        let error =
            format!("{label} holds no input for {}, such as: {}", problem.id, form(problem));
        return Cases { errors: vec![error], ..cases };
    }
    cases
}

/// The examples in the comments of a solution's file. Only those with the label `Input` count.
pub fn read_examples(problem: &'static Problem, label: &str, comments: &str) -> Cases {
    read_each(problem, label, comments, true, |number, line| {
        (format!("example-{number}"), Origin::Comment(line))
    })
}

/// The first input in these comments, with its strings. No problem is needed to find it.
pub fn first_input(comments: &str) -> Option<FirstInput> {
    let mut literals = Literals::default();
    let text = sections::unmarked(&literals.taken_from(comments));
    let has_value = |section: &Section| {
        section.text.contains(['=', '[', '"']) || section.text.trim().parse::<f64>().is_ok()
    };
    let inputs =
        sections::split(&|_| true, &text).into_iter().filter(|own| own.kind == Kind::Input);
    let section = inputs.into_iter().find(has_value)?;
    let before_signs = Vec::from_iter(section.text.split('='));
    let last_word = |text: &&str| {
        text.trim_end()
            .rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_')
            .next()
            .map(String::from)
    };
    let names = before_signs[..before_signs.len() - 1]
        .iter()
        .filter_map(last_word)
        .filter(|name| !name.is_empty());
    let start = literals.restore_text(&judge_core::text::clip(section.text.trim(), 200));
    Some(FirstInput { names: names.collect(), start })
}

pub struct FirstInput {
    /// The names that it gives to its values. It may give none.
    pub names: Vec<String>,
    pub start: String,
}

/// `identify` gives a name and an origin for a case's number and line.
fn read_each(
    problem: &'static Problem,
    label: &str,
    text: &str,
    needs_labels: bool,
    identify: impl Fn(usize, usize) -> (String, Origin),
) -> Cases {
    let (mut cases, mut literals) = (Cases::default(), Literals::default());
    let text = sections::unmarked(&if problem.is_built_in() {
        text.into()
    } else {
        literals.taken_from(text)
    });
    let mut sections =
        sections::split(&|name| problem.signature.parameter_named(name).is_some(), &text);
    // In an unknown statement, any number in the prose could be taken for an input.
    if needs_labels || !problem.is_built_in() && sections.iter().any(|own| own.kind == Kind::Input)
    {
        let is_prose =
            |own: &&mut Section| matches!(own.kind, Kind::Prose | Kind::Example | Kind::Verdict);
        sections.iter_mut().filter(is_prose).for_each(|own| own.text.clear());
    }
    let drafts = drafts(problem, &sections).unwrap_or_else(|error| {
        cases.errors.push(format!("{label}: {}", literals.restore_text(&error.to_string())));
        Vec::new()
    });
    for (mut draft, number) in drafts.into_iter().zip(1..) {
        let (line, (name, origin)) = (draft.line, identify(number, draft.line));
        draft
            .arguments
            .iter_mut()
            .chain([&mut draft.answer])
            .flatten()
            .for_each(|own| literals.restore(own));
        match draft.into_case(problem) {
            Ok(case) => cases.good.push(Case { name, origin, ..case }),
            Err(error) => cases.errors.push(format!("{label}, the case at line {line}: {error}")),
        }
    }
    cases
}

fn form(problem: &Problem) -> String {
    problem.signature.parameter_names().join(" = …, ") + " = …"
}

fn is_case_json(text: &str) -> bool {
    let has_input = |value: &Value| {
        value.as_object().is_some_and(|case| case.keys().any(|key| normalise_name(key) == "input"))
    };
    match loose_json::parse(text) {
        Ok(Value::Array(items)) => items.iter().any(has_input),
        Ok(value) => has_input(&value),
        // The case reader has the better message for JSON that is broken.
        Err(_) => {
            let lines = text
                .lines()
                .map(str::trim)
                .filter(|line| !loose_json::is_fence(line) && !line.starts_with("//"));
            lines.flat_map(str::chars).find(|&letter| letter != '[' && !letter.is_whitespace())
                == Some('{')
        }
    }
}

/// A case that is not complete yet.
struct Draft {
    line: usize,
    arguments: Vec<Option<Value>>,
    answer: Option<Value>,
}

impl Draft {
    fn is_complete(&self) -> bool {
        self.arguments.iter().all(Option::is_some)
    }

    fn into_case(self, problem: &'static Problem) -> Result<Case> {
        let arguments = self.arguments.into_iter().zip(problem.signature.parameter_names());
        let arguments = arguments.map(|(argument, name)| {
            argument.ok_or_else(|| anyhow!("{name} is missing, from {}", form(problem)))
        });
        let mut instance = Instance::new(problem, Input(arguments.collect::<Result<_>>()?))?;
        let stated = self.answer.map(|answer| confirm(&mut instance, answer)).transpose()?;
        Ok(Case { stated, ..Case::bare(NAME, Origin::Pasted, instance) })
    }
}

fn drafts(problem: &Problem, sections: &[Section]) -> Result<Vec<Draft>> {
    let has_input_label = sections.iter().any(|section| section.kind == Kind::Input);
    let mut drafts: Vec<Draft> = Vec::new();
    // The next answers belong to the drafts from this index on.
    let mut latest = 0;
    let mut is_panel = false;
    for (index, section) in sections.iter().enumerate() {
        match section.kind {
            Kind::Verdict | Kind::Stdout => is_panel = true,
            Kind::Example => is_panel = false,
            _ => {}
        }
        let found = match section.kind {
            Kind::Input => inputs(problem, section)?,
            // If the text has labelled inputs, an incomplete input in its prose is only a mention.
            Kind::Prose | Kind::Example | Kind::Verdict if has_input_label => {
                inputs(problem, section).into_iter().flatten().filter(Draft::is_complete).collect()
            }
            Kind::Prose | Kind::Example | Kind::Verdict => inputs(problem, section)?,
            Kind::Output | Kind::Expected => {
                // In a result panel, `Output` is the wrong answer of the person's solution.
                let mut rest = sections[index + 1..]
                    .iter()
                    .take_while(|next| !matches!(next.kind, Kind::Input | Kind::Output));
                // Any later comment may begin with the word "Answer".
                let is_answered = !problem.is_built_in()
                    && drafts[latest..].iter().all(|own| own.answer.is_some());
                if !is_answered
                    && (section.kind == Kind::Expected
                        || !is_panel && rest.all(|next| next.kind != Kind::Expected))
                {
                    answer(problem, &mut drafts[latest..], section)?;
                }
                continue;
            }
            Kind::Stdout | Kind::Explanation => continue,
        };
        if !found.is_empty() || section.kind == Kind::Input {
            latest = drafts.len();
            drafts.extend(found);
        }
    }
    Ok(drafts)
}

/// A value goes to the parameter that it names, or else to the first free parameter of its type. If
/// that parameter already has a value, the next case begins.
fn inputs(problem: &Problem, section: &Section) -> Result<Vec<Draft>> {
    let mut drafts: Vec<Draft> = Vec::new();
    let arguments = values::arguments(problem, section)?;
    for argument in arguments.into_iter().flat_map(|argument| unpacked(problem, argument)) {
        let suits =
            |&slot: &usize| match (argument.parameter, problem.signature.parameters[slot].shape) {
                (Some(named), _) => named == slot,
                (None, _) if !problem.is_built_in() => true,
                (None, Shape::Int) => argument.value.is_number(),
                (None, Shape::Text) => argument.value.is_string(),
                (None, _) => argument.value.is_array(),
            };
        let mut slots = (0..problem.signature.parameters.len()).filter(suits);
        // A value that fits no parameter is not input. It may be a line number from an editor.
        let Some(first) = slots.clone().next() else { continue };
        match drafts
            .last_mut()
            .and_then(|draft| Some((slots.find(|&slot| draft.arguments[slot].is_none())?, draft)))
        {
            Some((slot, draft)) => draft.arguments[slot] = Some(argument.value),
            None => {
                let mut arguments = vec![None; problem.signature.parameters.len()];
                arguments[first] = Some(argument.value);
                drafts.push(Draft { line: argument.line, arguments, answer: None });
            }
        }
    }
    Ok(drafts)
}

/// One list may hold all the arguments, as a case's `input` does. In other problems than the built-in
/// ones, that could as well be one argument.
fn unpacked(problem: &Problem, argument: Argument) -> Vec<Argument> {
    if !problem.is_built_in() {
        return vec![argument];
    }
    let mut values = items(&argument.value).to_vec();
    let fits =
        |(value, parameter): (&mut Value, &Parameter)| parameter.shape.conform(value, &"").is_ok();
    if values.len() != problem.signature.parameters.len()
        || !values.iter_mut().zip(problem.signature.parameters).all(fits)
    {
        return vec![argument];
    }
    let part = |(at, value)| Argument { line: argument.line, parameter: Some(at), value };
    values.into_iter().enumerate().map(part).collect()
}

fn answer(problem: &Problem, drafts: &mut [Draft], section: &Section) -> Result<()> {
    let answers = values::answers(problem, section, drafts.len())?;
    let (given, cases) = (plural(answers.len(), "answer"), plural(drafts.len(), "case"));
    ensure!(
        answers.len() == drafts.len() || section.text.trim().is_empty(),
        "line {}: {given} for {cases}",
        section.line
    );
    drafts.iter_mut().zip(answers).for_each(|(draft, answer)| draft.answer = Some(answer));
    Ok(())
}

#[cfg(test)]
mod tests;
