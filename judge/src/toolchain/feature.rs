//! Telling a feature that this machine does not have from a typo.
//!
//! The machine is blamed only when both of these hold:
//!
//! 1. The syntax tree uses the feature by its real name, on the line of the error.
//! 2. The toolchain does not have it: its version is too old, or a probe fails.

use std::collections::HashSet;

use judge_core::report::command::{command, quoted};

use super::versions::{Found, Version};
use crate::regex::pattern;
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, Syntax, ancestors, descendants, line};

type Names = &'static [&'static str];

/// Something that LeetCode has, and this machine may not have.
pub struct Feature {
    usage: Usage,
    needs: Needs,
    /// For a usage that depends on a type, which the tree does not know: how the toolchain's error
    /// names that type. `$name` is the name that the file used.
    type_in_error: &'static str,
    /// The pattern that `$owner` stands for there: the module or the types that have the name.
    owner: &'static str,
}

/// One of LeetCode's libraries. If it is installed, a file can use it with no import.
pub struct Library {
    pub name: &'static str,
    pub usages: &'static [Usage],
    /// The command that installs it. `$program` is the toolchain.
    pub install: &'static str,
    /// A first line that fails if the library is not installed.
    pub probe: &'static str,
    pub is_shown_by_doctor: bool,
}

/// How a feature appears in the syntax tree.
pub enum Usage {
    /// One of these names, which the file does not declare.
    Global(Names),
    /// One of these names, anywhere. Only the error can tell whose name it is.
    Name(Names),
    /// One of the second names, after one of the first and `.` or `::`.
    Qualified(Names, Names),
    /// A method of one of these names, on any object.
    Method(Names),
    /// An import of one of these modules, or of a part of one.
    Module(Names),
    Node(fn(&Syntax, Node) -> bool),
}

pub enum Needs {
    Version(u32, u32),
    /// A newer compiler, if this first line does not compile. `$name` is the name that the file used.
    Probe(&'static str),
    /// No supported toolchain has it. This text finishes the sentence "FILE …".
    Unsupported(&'static str),
}

impl Feature {
    pub const fn new(needs: Needs, usage: Usage) -> Feature {
        Feature { usage, needs, type_in_error: "", owner: "" }
    }

    pub const fn on_type(self, type_in_error: &'static str) -> Feature {
        Feature { type_in_error, ..self }
    }

    pub const fn of(self, owner: &'static str) -> Feature {
        Feature { owner, ..self }
    }
}

impl Library {
    pub fn install_command(&self, found: &Found) -> String {
        self.install.replace("$program", &quoted(&found.program.to_string_lossy()))
    }

    pub fn is_used(&self, syntax: &Syntax, node: Node) -> bool {
        self.usages.iter().any(|usage| usage.matches(syntax, node))
    }
}

impl Usage {
    pub fn matches(&self, syntax: &Syntax, node: Node) -> bool {
        let text = syntax.text(node);
        match self {
            Usage::Global(names) => syntax.is_global(node, names),
            Usage::Name(names) => names.contains(&text),
            Usage::Qualified(qualifiers, names) => {
                names.contains(&text) && has_qualifier(syntax, node, qualifiers)
            }
            Usage::Method(names) => {
                names.contains(&text) && syntax.has_role(node, Role::MemberName)
            }
            Usage::Module(modules) => {
                let is_named = |module: &&str| {
                    let rest = unquoted(text).strip_prefix(module);
                    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
                };
                modules.iter().any(is_named) && is_imported(syntax, node)
            }
            Usage::Node(test) => test(syntax, node),
        }
    }
}

fn unquoted(text: &str) -> &str {
    text.trim_matches(['"', '\'', '<', '>'])
}

fn has_qualifier(syntax: &Syntax, name: Node, qualifiers: &[&str]) -> bool {
    let before = syntax.source[..name.start_byte()].trim_end();
    let Some(before) = before.strip_suffix('.').or(before.strip_suffix("::")) else { return false };
    let end = before.trim_end().len();
    let qualifier = syntax.root().descendant_for_byte_range(end.saturating_sub(1), end);
    qualifier.is_some_and(|own| qualifiers.contains(&syntax.text(own)) && !syntax.is_variable(own))
}

pub fn is_imported(syntax: &Syntax, node: Node) -> bool {
    ancestors(node)
        .any(|outer| syntax.is(outer, Kind::Import) || syntax.field(outer, "function") == "require")
}

/// A build or a call that failed.
pub struct Failure<'a> {
    pub found: &'a Found,
    pub syntax: &'a Syntax<'a>,
    pub label: &'a str,
    pub error: &'a str,
}

impl Failure<'_> {
    /// What the machine is missing, as the end of the sentence "FILE …". `passes` runs a probe.
    pub fn missing_feature(&self, passes: impl Fn(&str) -> bool) -> Option<String> {
        let Failure { found, syntax, error, .. } = *self;
        let (program, (major, minor)) = (found.program.display(), found.version);
        let doctor = format!("To check: {}", command(&["doctor"]));
        let (nodes, lines) = (descendants(syntax.root()), self.error_lines());
        // An error is reported on the line of its cause, or on an earlier line of the same statement.
        let is_at_error = |node: Node| {
            (line(syntax.statement_of(node))..=line(node)).any(|own| lines.contains(&own))
        };
        for library in found.toolchain.libraries {
            let is_used =
                nodes.iter().any(|&node| library.is_used(syntax, node) && is_at_error(node));
            if is_used && !passes(library.probe) {
                let (name, install) = (library.name, library.install_command(found));
                return Some(format!(
                    "uses {name}, which LeetCode has and this machine does not.\nInstall it: {install}"
                ));
            }
        }
        for feature in found.toolchain.features {
            for &node in nodes.iter().filter(|&&node| feature.usage.matches(syntax, node)) {
                let name = unquoted(syntax.text(node));
                let type_in_error = feature.type_in_error.replace("$owner", feature.owner);
                let type_in_error = type_in_error.replace("$name", &regex_lite::escape(name));
                if !is_at_error(node) || !pattern(&type_in_error).is_match(error) {
                    continue;
                }
                match feature.needs {
                    Needs::Version(a, b) if found.version < (a, b) => {
                        return Some(format!(
                            "needs version {}. LeetCode has that, but {program} is {major}.{minor}.\n{}",
                            show_version((a, b)),
                            found.toolchain.advice()
                        ));
                    }
                    Needs::Probe(probe) if !passes(&probe.replace("$name", name)) => {
                        return Some(format!(
                            "uses `{name}`, which LeetCode has and {program} does not.\n{}",
                            found.toolchain.advice()
                        ));
                    }
                    Needs::Unsupported(reason) => return Some(format!("{reason}\n{doctor}")),
                    _ => {}
                }
            }
        }
        None
    }

    fn error_lines(&self) -> HashSet<usize> {
        let place = pattern(&format!(r"{}:(\d+)", regex_lite::escape(self.label)));
        place.captures_iter(self.error).filter_map(|found| found[1].parse().ok()).collect()
    }
}

fn show_version((major, minor): Version) -> String {
    if minor == 0 { major.to_string() } else { format!("{major}.{minor}") }
}
