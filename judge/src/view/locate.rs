//! What `locate` found, in words.

use judge_core::report::{BAD, BOLD, FAINT, GOOD};
use judge_core::text::{Text, clip, plural, printable};

use super::patch;
use crate::language::system_access::Access;
use crate::locate::{Findings, Obstacle, PartialFix, Variant};
use crate::syntax::splice;

const CONTEXT_LINES: usize = 2;
const MAX_LINE_WIDTH: usize = 160;

/// The person's file.
pub struct File<'a> {
    pub label: &'a str,
    pub contents: &'a Text,
    /// The file that it was compared with.
    pub reference: Option<&'a str>,
}

impl File<'_> {
    pub fn patch(&self, variant: &Variant) -> String {
        let Text { text, bytes, .. } = self.contents;
        patch::unified(
            self.label,
            &String::from_utf8_lossy(bytes),
            text,
            &splice(text, variant.splices.clone()),
        )
    }

    /// Without `shows_edits` it shows only the lines, so that the person can still find the bug.
    pub fn found(&self, findings: &Findings, shows_edits: bool) -> String {
        let mut text = String::new();
        let outcome = match self.reference {
            Some(reference) => format!("agree with {reference} on every input that was tried"),
            None => "right".into(),
        };
        for (at, suspect) in findings.suspects.iter().enumerate() {
            let opening = if at == 0 { "Look at" } else { "Or at" };
            let claim = match suspect.is_pair {
                true => format!("Two small edits together make the file {outcome}."),
                false => format!("One small edit there makes it {outcome}."),
            };
            text += &self.section(opening, &claim, suspect, shows_edits);
        }
        if let Some(PartialFix { variant, remaining }) = &findings.partial {
            let claim = "One small edit there makes more answers right, but the file still fails.";
            text += &self.section("Look at", claim, variant, shows_edits);
            text += &match remaining {
                Some(pitfall) => format!(
                    "\n{BOLD}Likely cause after that edit ({}):{BOLD:#} {}.\n{}\n",
                    pitfall.id, pitfall.cause, pitfall.fix
                ),
                None => format!("\n{BOLD}After that edit:{BOLD:#} the file is only too slow.\n"),
            };
        }
        text
    }

    fn section(&self, opening: &str, claim: &str, variant: &Variant, shows_edits: bool) -> String {
        let numbers = Vec::from_iter(variant.lines.iter().map(ToString::to_string)).join(" and ");
        let noun = if variant.lines.len() == 1 { "line" } else { "lines" };
        let code = match shows_edits {
            true => self.patch(variant).lines().map(coloured).collect(),
            false => self.in_context(&variant.lines),
        };
        format!("\n{BOLD}{opening} {noun} {numbers} of {}.{BOLD:#} {claim}\n\n{code}", self.label)
    }

    fn in_context(&self, marked: &[usize]) -> String {
        let (mut shown, mut last_shown) = (String::new(), None);
        for (text, number) in self.contents.text.lines().zip(1_usize..) {
            if marked.iter().all(|line| line.abs_diff(number) > CONTEXT_LINES) {
                continue;
            }
            if last_shown.replace(number).is_some_and(|last| last + 1 < number) {
                shown += &format!("{FAINT}     …{FAINT:#}\n");
            }
            let (style, mark) = if marked.contains(&number) { (BOLD, '>') } else { (FAINT, ' ') };
            shown += &format!(
                "{style}{mark} {number:>4} | {}{style:#}\n",
                printable(&clip(text, MAX_LINE_WIDTH))
            );
        }
        shown
    }
}

pub fn no_edit_was_tried(obstacle: &Obstacle, label: &str) -> String {
    let place = |Access { line, text }: &Access| {
        format!(
            "line {line} of {label} has `{}`, which may use a file or a program",
            clip(text, 60)
        )
    };
    match obstacle {
        Obstacle::Unprotected(access) => format!(
            "no edit was tried, because {}. This machine cannot stop an edited copy of that code \
             from doing harm. Remove it, or rename it if it is your own name, and try again",
            place(access)
        ),
        Obstacle::OnlySlow => format!(
            "no edit was tried, because {label} gives right answers on small inputs, and only needs too \
             much time or memory on large ones"
        ),
        Obstacle::CannotBuild => format!(
            "no edit was tried, because the judge cannot build its edited copies of {label}. That is \
             a limit of the judge, and not a bug in your file"
        ),
        Obstacle::NeedsSystem(access) => format!(
            "no edit was tried. Edited copies run in a temporary folder and cannot write outside \
             it, and your file gave another result there. Perhaps that is because {}",
            place(access)
        ),
    }
}

pub fn nothing_found(findings: &Findings) -> String {
    if findings.is_ambiguous {
        return "Small edits on many different lines would each fix this, so no line is shown."
            .into();
    }
    let ending = match findings.is_stopped_early {
        true => "The judge reached its limits before it had tried every edit.",
        false => "The file may have several bugs, a missing step, or a wrong approach.",
    };
    format!("None of the edits tried worked ({}). {ending}", plural(findings.edits_tried, "edit"))
}

fn coloured(patch_line: &str) -> String {
    let style = match patch_line.as_bytes() {
        [b'-', b'-', b'-', ..] | [b'+', b'+', b'+', ..] | [b'@', ..] => FAINT,
        [b'-', ..] => BAD,
        [b'+', ..] => GOOD,
        _ => anstyle::Style::new(),
    };
    format!("{style}{}{style:#}\n", printable(patch_line))
}
