//! Finding a file's methods, and reading the signature of the one that LeetCode would call.

use anyhow::{Context, Result, ensure};
use judge_core::model::Shape;
use judge_core::problem::{Parameter, Signature, Site};
use judge_core::text::normalise_name;

use super::choice;
use crate::language::Language;
use crate::regex::pattern;
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax, ancestors, descendants, line, parts};

/// Rust's worker can call a method with this many.
const MAX_PARAMETERS: usize = 8;
/// Rust's, TypeScript's, Go's, and the two of C++.
const ALIASES: &[&str] =
    &["type_item", "type_alias_declaration", "type_alias", "alias_declaration", "type_definition"];
const SUPPORTED: &str = "It supports numbers, booleans, characters, strings, TreeNode, ListNode, and lists of them, in the types of LeetCode's template";

pub struct Method<'t> {
    pub name: &'t str,
    pub node: Node<'t>,
    /// The name of the class that it is in.
    pub class: Option<&'t str>,
    pub parameters: Vec<Node<'t>>,
}

/// `names` are those of the values in the first example.
pub fn signature(
    language: &Language,
    syntax: &Syntax,
    label: &str,
    example_names: &[String],
) -> Result<Signature<'static>> {
    let names =
        Vec::from_iter(example_names.iter().map(|name| (normalise_name(name), name.as_str())));
    let is_named = |parameter: Node| {
        names.iter().any(|(name, _)| *name == normalise_name(syntax.text(parameter)))
    };
    let methods = methods(syntax, &is_named);
    let method = choice::solution(syntax, label, &methods, example_names)?;
    let place = format!("{label}:{}", line(method.node));
    ensure!(
        method.parameters.len() <= MAX_PARAMETERS,
        "{place}: the judge supports at most {MAX_PARAMETERS} parameters"
    );

    let types = language.types;
    let written_or_documented = |written: String, parameter| match written.trim().is_empty() {
        true => (types.documented)(syntax, method.node, parameter).unwrap_or(written),
        false => written,
    };
    let unsupported = |what: &str, written: &str| {
        let written = written.trim_matches([':', ',', ' ']);
        format!(
            "{place}: {what} has the type `{written}`, which the judge does not support. {SUPPORTED}"
        )
    };
    // A parameter that has been renamed takes the next value that names no parameter.
    let is_unused = |(name, _): &&(String, _)| {
        method.parameters.iter().all(|&own| normalise_name(syntax.text(own)) != *name)
    };
    let mut unused =
        names.iter().filter(is_unused).filter(|_| names.len() == method.parameters.len());
    let mut parameters = Vec::new();
    for &node in &method.parameters {
        let name = syntax.text(node);
        let written = written_or_documented(written_type(syntax, node), Some(name));
        let shape = types
            .shape(&without_aliases(syntax, &written))
            .with_context(|| unsupported(&format!("`{name}`"), &written))?;
        let in_example = if is_named(node) { None } else { unused.next().map(|(_, own)| *own) };
        let names = Vec::from_iter(
            [Some(name), in_example].into_iter().flatten().map(|own| &*own.to_owned().leak()),
        );
        parameters.push(Parameter {
            is_borrowed: written.contains('&'),
            ..Parameter::new(names.leak(), shape)
        });
    }

    let result = written_or_documented(syntax.result_type(method.node), None);
    let is_in_place = types.is_nothing(&result);
    let answer = match is_in_place {
        true => parameters[0].shape,
        false => types
            .shape(&without_aliases(syntax, &result))
            .with_context(|| unsupported("the result", &result))?,
    };
    ensure!(
        !is_in_place
            || matches!(answer, Shape::List(_) | Shape::Tree | Shape::Linked | Shape::Json),
        "{place}: {} returns nothing and cannot change its first argument, so there is no answer to check",
        method.name
    );
    let name = method.name.to_owned().leak();
    Ok(Signature { is_in_place, ..Signature::new(name, parameters.leak(), answer).on(Site::File) })
}

/// The functions that take arguments, and are not inside another.
fn methods<'t>(syntax: &'t Syntax, is_named: &dyn Fn(Node) -> bool) -> Vec<Method<'t>> {
    let read = |node: Node<'t>| {
        if ancestors(node).any(|outer| syntax.is(outer, Kind::Function)) {
            return None;
        }
        let (name, class) = name_and_class(syntax, node)?;
        let mut parameters = syntax.parameters(node);
        // A recursion may have more parameters, which have a default value.
        parameters.retain(|&own| {
            !["self", "cls"].contains(&syntax.text(own))
                && (is_named(own) || !syntax.text(declaration(syntax, own)).contains('='))
        });
        let is_special = name == "main" || name.starts_with("__") || Some(name) == class;
        (!is_special && !parameters.is_empty()).then_some(Method { name, node, class, parameters })
    };
    syntax.find(Kind::Function).into_iter().filter_map(read).collect()
}

fn name_and_class<'t>(
    syntax: &'t Syntax,
    function: Node<'t>,
) -> Option<(&'t str, Option<&'t str>)> {
    // C++ may define `Solution::name` outside its class.
    let declared = function.child_by_field_name("declarator").map_or(Vec::new(), descendants);
    if let Some(&qualified) = declared
        .iter()
        .take_while(|own| own.kind() != "parameter_list")
        .find(|own| own.child_by_field_name("scope").is_some())
    {
        return Some((syntax.field(qualified, "name"), Some(syntax.field(qualified, "scope"))));
    }
    let name_of_class = |outer: Node| {
        let is_class = outer.child_by_field_name("body").is_some();
        [syntax.field(outer, "name"), syntax.field(outer, "type")]
            .into_iter()
            .find(|name| is_class && !name.is_empty())
    };
    let receiver = Some(syntax.field(function, "receiver")).filter(|own| !own.is_empty());
    let class = receiver.or_else(|| ancestors(function).find_map(name_of_class));
    Some((syntax.text(syntax.name_of_function(function)?), class))
}

/// The whole of one parameter, with its type and its default value.
fn declaration<'t>(syntax: &Syntax, name: Node<'t>) -> Node<'t> {
    let is_list =
        |node: Node| syntax.text(node).starts_with('(') || syntax.is(node, Kind::Function);
    let mut inside = [name].into_iter().chain(ancestors(name));
    inside.find(|own| own.parent().is_none_or(is_list)).unwrap_or(name)
}

pub fn written_type(syntax: &Syntax, name: Node) -> String {
    let whole = declaration(syntax, name);
    let text = if parts(whole).is_empty() { String::new() } else { syntax.without_names(whole) };
    text.split('=').next().unwrap_or_default().into()
}

/// Replaces the file's own names for types, as in `using ll = long long`, with what they stand for.
fn without_aliases(syntax: &Syntax, written: &str) -> String {
    // A later alias may use an earlier one.
    syntax.all(ALIASES).into_iter().rev().fold(written.into(), |written: String, alias| {
        let either = |one, other| [syntax.field(alias, one), syntax.field(alias, other)].concat();
        let (name, meaning) = (either("name", "declarator"), either("type", "value"));
        let replace = |word: &regex_lite::Captures| {
            if word[0] == name { meaning.clone() } else { word[0].into() }
        };
        pattern(r"\w+").replace_all(&written, replace).into()
    })
}
