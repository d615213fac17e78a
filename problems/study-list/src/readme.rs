//! What the judge reads from a problem's README.

use anyhow::{Context, Result, ensure};
use judge_core::model::Input;
use judge_core::problem::{FixedInput, Signature};
use serde_json::{Deserializer, Value};

/// A line of the constraints that starts so is checked by the problem's rules.
const PROMISE: &str = "Promise: ";

#[derive(Clone, Copy)]
pub struct Readme(pub &'static str);

/// From `# 1 Two Sum · 两数之和` and `Easy · Arrays & Hashing, step 3`.
pub struct Heading {
    pub number: &'static str,
    pub title: &'static str,
    pub chinese_title: &'static str,
    pub difficulty: &'static str,
    pub topic: &'static str,
    pub position: u8,
}

impl Readme {
    pub fn heading(self) -> Option<Heading> {
        let mut lines = self.0.lines().filter(|line| !line.is_empty());
        let (number, titles) = lines.next()?.strip_prefix("# ")?.split_once(' ')?;
        let (title, chinese_title) = titles.split_once(" · ")?;
        let (difficulty, place) = lines.next()?.split_once(" · ")?;
        let (topic, position) = place.split_once(", step ")?;
        let position = position.parse().ok()?;
        Some(Heading { number, title, chinese_title, difficulty, topic, position })
    }

    /// `O(n)`, from `Aim for O(n) time and O(1) space.`
    pub fn time_to_aim_for(self) -> Option<&'static str> {
        let line = self.0.lines().find_map(|line| line.strip_prefix("Aim for "))?;
        Some(line.split_once(" time")?.0)
    }

    /// The lines that the judge's reader of constraints understands.
    pub fn constraints(self) -> Vec<&'static str> {
        self.items("Constraints").filter(|line| !line.starts_with(PROMISE)).collect()
    }

    pub fn promises(self) -> Vec<&'static str> {
        self.items("Constraints").filter_map(|line| line.strip_prefix(PROMISE)).collect()
    }

    pub fn examples(self, signature: &Signature) -> Result<Vec<FixedInput>> {
        let after =
            |label| self.section("Examples").filter_map(move |line| line.strip_prefix(label));
        let example = |(number, (input, output)): (usize, (&str, &str))| {
            Ok(FixedInput {
                name: format!("statement-example-{number}"),
                input: read_input(input, signature)?,
                answer: Some(serde_json::from_str(output).with_context(|| output.to_owned())?),
            })
        };
        (1..).zip(after("Input: ").zip(after("Output: "))).map(example).collect()
    }

    fn section(self, heading: &str) -> impl Iterator<Item = &'static str> {
        let lines =
            self.0.lines().skip_while(move |line| line.strip_prefix("## ") != Some(heading));
        lines.skip(1).take_while(|line| !line.starts_with("## "))
    }

    fn items(self, heading: &str) -> impl Iterator<Item = &'static str> {
        self.section(heading).filter_map(|line| line.strip_prefix("- "))
    }
}

/// Reads `nums = [1,2], target = 3`. Each value is JSON.
pub fn read_input(text: &str, signature: &Signature) -> Result<Input> {
    let (mut rest, mut values) = (text, Vec::new());
    for name in signature.parameter_names() {
        let missing = || format!("`{name} = ` and its value are missing in: {text}");
        rest = rest.trim_start_matches(", ").strip_prefix(name).with_context(missing)?;
        rest = rest.strip_prefix(" = ").with_context(missing)?;
        let mut reader = Deserializer::from_str(rest).into_iter::<Value>();
        values.push(reader.next().with_context(missing)?.with_context(missing)?);
        rest = &rest[reader.byte_offset()..];
    }
    ensure!(rest.is_empty(), "{rest:?} is left over in: {text}");
    Ok(Input(values))
}
