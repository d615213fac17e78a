//! The parts of a problem's README that `show` prints.

use judge_core::report::BOLD;

pub struct Readme(pub &'static str);

impl Readme {
    /// The text before the hints. Everything from the hints on could give away the answer.
    pub fn statement(&self, signature: &str) -> String {
        let (mut text, mut fence) = (String::new(), None);
        for line in self.0.lines().take_while(|line| *line != "## Hints") {
            match (line.strip_prefix("```"), fence) {
                (Some(language @ ("rust" | "java")), None) => {
                    fence = Some(language);
                    text += &format!("{}\n", textwrap::indent(signature, "    "));
                }
                (Some(language), None) => fence = Some(language),
                (Some(_), Some(_)) => fence = None,
                _ if line.is_empty() => text += "\n",
                (_, Some("rust" | "java")) => {}
                (_, Some(_)) => text += &format!("    {line}\n"),
                _ if line.starts_with('#') => {
                    text += &format!("{BOLD}{}{BOLD:#}\n", line.trim_start_matches(['#', ' ']))
                }
                _ => text += &format!("{}\n", line.replace('`', "")),
            }
        }
        text
    }

    /// The same with no title, signature or styles.
    pub fn plain_statement(&self) -> String {
        let text = anstream::adapter::strip_str(&self.statement("")).to_string();
        let paragraphs = text.split("\n\n").skip(1).filter(|own| !own.trim().is_empty());
        paragraphs.map(|own| format!("\n{}\n", own.trim_matches('\n'))).collect()
    }

    /// The items of the numbered list under a heading: each first line, and the indented rest.
    pub fn numbered(&self, heading: &str) -> Vec<(&'static str, String)> {
        let section =
            self.0.lines().skip_while(|line| line.strip_prefix("## ") != Some(heading)).skip(1);
        let mut items: Vec<(&str, String)> = Vec::new();
        for line in section.take_while(|line| !line.starts_with('#')) {
            match (line.strip_prefix("   "), items.last_mut()) {
                (Some(line), Some((_, rest))) => *rest += &format!("\n{}", line.replace('`', "")),
                _ => items.extend(line.split_once(". ").map(|(_, first)| (first, String::new()))),
            }
        }
        items
    }
}
