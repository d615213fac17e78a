//! Cases from text that was copied from LeetCode or LintCode.
//!
//! The text is cut into sections at labels such as `Input` and `Expected`. Values are then read
//! from the sections that hold them, and gathered into cases by name or by position.

mod literals;
mod reading;
mod sections;
mod strays;
mod values;

use anyhow::{Result, anyhow, ensure};
use judge_core::case::read::{Source, confirm};
use judge_core::case::{Case, Cases, Origin, loose_json};
use judge_core::model::value::items;
use judge_core::model::{Input, Shape};
use judge_core::problem::instance::Instance;
use judge_core::problem::{Parameter, Problem};
use judge_core::text::{Text, clip, normalise_name, plural};
use serde_json::Value;

use literals::Literals;
pub use reading::Reading;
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
    let cases = read_each(problem, label, text, 1, Labels::Optional, |_| Origin::Pasted);
    if cases.good.is_empty() && cases.errors.is_empty() {
        let error =
            format!("{label} holds no input for {}, such as: {}", problem.id, form(problem));
        return Cases { errors: vec![error], ..cases };
    }
    cases
}

/// The examples in a comment that begins at `line`. Only those with the label `Input` count.
pub fn read_examples(problem: &'static Problem, label: &str, text: &str, line: usize) -> Cases {
    read_each(problem, label, text, line, Labels::Required, Origin::Comment)
}

/// The inputs in a part of a comment that holds only values.
pub fn read_values(problem: &'static Problem, label: &str, text: &str, line: usize) -> Cases {
    read_each(problem, label, text, line, Labels::Optional, Origin::Comment)
}

/// Where an example begins. No problem is needed to find that.
pub struct InputStart {
    pub line: usize,
    /// The names that it gives to its values. It may give none.
    pub names: Vec<String>,
    /// Its first letters.
    pub text: String,
}

/// The inputs in a comment that begins at `line`.
pub fn input_starts(comment: &str, line: usize) -> Vec<InputStart> {
    let mut literals = Literals::default();
    let text = sections::unmarked(&literals.taken_from(comment), Reading::Strict);
    let last_word = |text: &str| {
        let word = text.trim_end().rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
        word.filter(|word| !word.is_empty()).map(String::from)
    };
    let start = |section: Section| InputStart {
        line: section.line,
        names: match section.text.rsplit_once('=') {
            Some((before_last_sign, _)) => {
                before_last_sign.split('=').filter_map(last_word).collect()
            }
            None => Vec::new(),
        },
        text: literals.restore_text(&clip(section.text.trim(), 200)),
    };
    let sections = sections::split(&|_| true, &text, line);
    // The parameters are not known yet, so prose such as "Test case format: …" can look like an input.
    let is_answered = |pair: &[Section]| {
        is_example(&pair[0]) && matches!(pair[1].kind, Kind::Output | Kind::Expected)
    };
    let first = sections.windows(2).position(is_answered).unwrap_or_default();
    sections.into_iter().skip(first).filter(is_example).map(start).collect()
}

/// A doc comment may have a line such as "Input: a list of numbers".
fn is_example(section: &Section) -> bool {
    section.kind == Kind::Input
        && (section.text.contains('=') || values::begins_with_value(&section.text))
}

/// Whether an input has to have the label `Input`.
#[derive(Clone, Copy, PartialEq)]
enum Labels {
    Required,
    Optional,
}

/// `origin` gets the line of a case.
fn read_each(
    problem: &'static Problem,
    label: &str,
    text: &str,
    first_line: usize,
    mut labels: Labels,
    origin: fn(usize) -> Origin,
) -> Cases {
    let reading = Reading::of(problem);
    let (mut cases, mut literals) = (Cases::default(), Literals::default());
    let text = match reading {
        Reading::Forgiving => sections::unmarked(text, reading),
        Reading::Strict => sections::unmarked(&literals.taken_from(text), reading),
    };
    let is_parameter = |name: &str| problem.signature.parameter_named(name).is_some();
    let sections = sections::split(&is_parameter, &text, first_line);
    // In an unknown statement, any number in the prose could be taken for an input.
    if reading == Reading::Strict && sections.iter().any(is_example) {
        labels = Labels::Required;
    }
    let drafts = drafts(problem, &sections, labels).unwrap_or_else(|error| {
        cases.errors.push(format!("{label}: {}", literals.restore_text(&error.to_string())));
        Vec::new()
    });
    for mut draft in drafts {
        let line = draft.line;
        draft
            .arguments
            .iter_mut()
            .chain([&mut draft.answer])
            .flatten()
            .for_each(|own| literals.restore(own));
        match draft.into_case(problem) {
            Ok(case) => cases.good.push(Case { origin: origin(line), ..case }),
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

fn drafts(problem: &Problem, sections: &[Section], labels: Labels) -> Result<Vec<Draft>> {
    let reading = Reading::of(problem);
    if reading == Reading::Strict {
        strays::ensure_labels_are_spelt_right(sections)?;
    }
    let has_input_label = sections.iter().any(|section| section.kind == Kind::Input);
    let mut drafts: Vec<Draft> = Vec::new();
    // The next answers belong to the drafts from this index on.
    let mut latest = 0;
    let mut is_panel = false;
    for (index, section) in sections.iter().enumerate() {
        match section.kind {
            Kind::Verdict | Kind::Stdout => is_panel = true,
            Kind::Example => is_panel = false,
            Kind::Expected if reading == Reading::Strict => is_panel = false,
            _ => {}
        }
        let found = match section.kind {
            Kind::Input if labels == Labels::Required && !is_example(section) => Vec::new(),
            Kind::Input => inputs(problem, section)?,
            Kind::Prose | Kind::Example | Kind::Verdict if labels == Labels::Required => continue,
            // If the text has labelled inputs, an incomplete input in its prose is only a mention.
            Kind::Prose | Kind::Example | Kind::Verdict if has_input_label => {
                inputs(problem, section).into_iter().flatten().filter(Draft::is_complete).collect()
            }
            Kind::Prose | Kind::Example | Kind::Verdict => inputs(problem, section)?,
            Kind::Output | Kind::Expected => {
                // In a result panel, `Output` is the wrong answer of the person's solution.
                if section.kind == Kind::Output
                    && is_own_answer(&sections[index..], is_panel, reading)?
                {
                    continue;
                }
                if reading == Reading::Strict
                    && drafts[latest..].iter().all(|own| own.answer.is_some())
                {
                    let last_answer = drafts.last().and_then(|own| own.answer.as_ref());
                    strays::ensure_answer_is_not_lost(problem, sections, index, last_answer)?;
                } else {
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

/// Whether the first of these sections, an `Output`, holds the answer of the person's solution.
fn is_own_answer(sections: &[Section], is_panel: bool, reading: Reading) -> Result<bool> {
    let (output, later) = (&sections[0], sections[1..].iter().map(|section| section.kind));
    let mut in_case = later.take_while(|kind| !matches!(kind, Kind::Input | Kind::Output));
    match reading {
        Reading::Forgiving => Ok(is_panel || in_case.any(|kind| kind == Kind::Expected)),
        Reading::Strict if is_panel => {
            ensure!(
                in_case.any(|kind| kind == Kind::Expected)
                    || !values::begins_with_value(&output.text),
                "line {}: after a heading such as \"Wrong Answer\", `Output` is your own answer, and `Expected` is missing. Add it, or delete the heading",
                output.line
            );
            Ok(true)
        }
        // After any other text, `Expected` may be about something else.
        Reading::Strict => Ok(output.text.trim().lines().count() <= 1
            && in_case.find(|&kind| kind != Kind::Stdout) == Some(Kind::Expected)),
    }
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
                (None, _) if Reading::of(problem) == Reading::Strict => true,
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

/// One list may hold all the arguments, as a case's `input` does. In a strict reading, that
/// could as well be one argument.
fn unpacked(problem: &Problem, argument: Argument) -> Vec<Argument> {
    if Reading::of(problem) == Reading::Strict {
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
