//! Turning a source file into a program, in each of the languages.

mod cpp;
mod go;
mod java;
mod job;
mod machine_check;
mod markers;
mod node;
mod own_folder;
pub mod python;
pub mod rust;
pub mod system_access;
mod template;
pub mod tracer;
pub mod types;
mod variants;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Parameter, Signature, Site};
use judge_core::runner::Program;

use crate::syntax::grammar::{Grammar, Kind, Role};
use crate::syntax::{Node, Syntax};
use crate::toolchain::tools::Tools;
use crate::toolchain::versions::Toolchain;
pub use job::{Job, Purpose};
pub use own_folder::ensure_not_refused;
use rust::RUST;
use variants::Variants;
pub use variants::{Combined, STEP_LIMIT_REACHED, error_lines};

pub static LANGUAGES: &[&Language] = &[
    &RUST,
    &python::PYTHON,
    &java::JAVA,
    &go::GO,
    &cpp::CPP,
    &node::JAVASCRIPT,
    &node::TYPESCRIPT,
];

/// LeetCode has these languages, and the judge does not.
const UNSUPPORTED: [(&str, &str); 13] = [
    ("kt", "Kotlin"),
    ("cs", "C#"),
    ("swift", "Swift"),
    ("rb", "Ruby"),
    ("c", "C"),
    ("scala", "Scala"),
    ("php", "PHP"),
    ("dart", "Dart"),
    ("rkt", "Racket"),
    ("erl", "Erlang"),
    ("ex", "Elixir"),
    ("exs", "Elixir"),
    ("cj", "Cangjie"),
];

pub struct Language {
    pub name: &'static str,
    pub title: &'static str,
    /// LeetCode's names for the language, where they differ.
    pub aliases: &'static [&'static str],
    /// The first is the one that `new` writes.
    pub extensions: &'static [&'static str],
    pub time_limit: Duration,
    /// The limit on a large input, in every problem. It is never less than `time_limit`. It lies
    /// between comparing all pairs of 5,000 words, which LeetCode accepts, and scanning a list for
    /// every candidate word, which it does not.
    pub large_input_time: Duration,
    /// The time that its runtime may add to any call, for example to compile code or load classes.
    warm_up: Duration,
    pub comment: &'static str,
    /// The kinds of bug that the build or the runtime reports with a line. `doctor` shows this.
    pub checks: &'static str,
    pub type_name: fn(Shape) -> String,
    pub types: &'static types::Types,
    /// The method as LeetCode declares it. A class takes several lines.
    pub declaration: fn(&Signature) -> String,
    /// An empty attempt.
    pub template: fn(&Signature) -> String,
    style: &'static template::Style,
    pub grammar: &'static Grammar,
    system_access: &'static system_access::SystemAccess,
    pub toolchain: Toolchain,
    pub variants: &'static Variants,
    pub tracer: &'static tracer::Tracer,
    build: fn(&Job, &Tools) -> Result<Program>,
}

impl Language {
    /// A file with any other extension is Rust.
    pub fn of(file: &Path) -> &'static Language {
        Language::claiming(file).unwrap_or(&RUST)
    }

    pub fn claiming(file: &Path) -> Option<&'static Language> {
        let claims =
            |language: &&Language| language.extensions.iter().any(|own| has_extension(file, own));
        LANGUAGES.iter().copied().find(claims)
    }

    /// The name of the file's language, if LeetCode has it and the judge does not.
    pub fn unsupported(file: &Path) -> Option<&'static str> {
        UNSUPPORTED.iter().find(|(own, _)| has_extension(file, own)).map(|(_, name)| *name)
    }

    pub fn parse<'a>(&self, source: &'a str) -> Syntax<'a> {
        Syntax::of(self.grammar, source)
    }

    /// The language of its model answers.
    pub fn answered_in(&self) -> &Language {
        if self.name == node::TYPESCRIPT.name { &node::JAVASCRIPT } else { self }
    }

    /// The solution's method, under any of the spellings that LeetCode and LintCode give its name.
    pub fn find_method<'t>(syntax: &'t Syntax, method: &str) -> Option<Node<'t>> {
        let spellings = [
            camel_case(method),
            method.into(),
            heck::ToSnakeCase::to_snake_case(method),
            heck::ToUpperCamelCase::to_upper_camel_case(method),
        ];
        spellings.iter().find_map(|name| syntax.function_named(name))
    }

    /// The name that LeetCode gives to one of the signature's methods in this language.
    pub fn spell(&self, signature: &Signature, method: &str) -> String {
        (self.style.spell)(signature, method)
    }

    /// A signature that is written for every language, with the types that this one needs.
    pub fn with_own_types<'a>(&self, signature: &Signature<'a>) -> Signature<'a> {
        if self.is_rust() { rust::with_own_types(signature) } else { *signature }
    }

    pub fn is_rust(&self) -> bool {
        self.name == RUST.name
    }
}

fn has_extension(file: &Path, wanted: &str) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The parameters as a signature lists them.
fn declare(parameters: &[Parameter], declare: impl Fn(&Parameter) -> String) -> String {
    parameters.iter().map(declare).collect::<Vec<_>>().join(", ")
}

/// The method's name on LeetCode in most languages, or as the person's own signature has it.
fn method_name(signature: &Signature) -> String {
    if signature.site == Site::File || signature.class().is_some() {
        signature.method.into()
    } else {
        camel_case(signature.method)
    }
}

/// The nodes of every parameter and result.
fn nodes_in(signature: &Signature) -> impl Iterator<Item = Nodes> {
    let shapes = signature.shapes().into_iter().chain([signature.answer]);
    let of_class = signature.class().map_or(Vec::new(), |class| class.shapes());
    shapes.chain(of_class).filter_map(|shape| shape.leaf().nodes())
}

/// LeetCode's class `Node`, if the signature has it.
fn named_node(signature: &Signature) -> Option<Nodes> {
    nodes_in(signature).find(|own| own.class == Nodes::UNKNOWN.class)
}

/// LeetCode's classes of nodes that the code uses, and does not define.
fn missing_classes(syntax: &Syntax, signature: &Signature) -> Vec<Nodes> {
    let all = [Nodes::TREE, Nodes::LINKED].into_iter().chain(named_node(signature));
    all.filter(|own| needs_class(syntax, own.class)).collect()
}

/// The code for each link of a class. `$` stands for its name in `single` and in `list`.
fn for_each_link(nodes: Nodes, single: &str, list: &str) -> String {
    let code = |link: &&str| if Nodes::is_list(link) { list } else { single }.replace('$', link);
    nodes.links.iter().map(code).collect()
}

fn needs_class(syntax: &Syntax, name: &str) -> bool {
    let mentions =
        || syntax.find(Kind::Identifier).into_iter().filter(|&own| syntax.text(own) == name);
    // In C++, `struct ListNode* next` only looks like a definition.
    let defines = |own: Node| {
        syntax.has_role(syntax.whole_pattern(own), Role::Defined)
            && own.parent().is_some_and(|owner| owner.end_byte() > own.end_byte())
    };
    syntax.source.contains(name) && mentions().next().is_some() && !mentions().any(defines)
}

/// A name that is not in snake case stays as it is, so `isValidBST` keeps its capital letters.
fn camel_case(name: &str) -> String {
    if name.contains('_') { heck::ToLowerCamelCase::to_lower_camel_case(name) } else { name.into() }
}

#[cfg(test)]
mod tests;
