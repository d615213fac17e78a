//! Finding a file's methods, and reading the signature of the one that LeetCode would call.

use anyhow::{Context, Result, anyhow, ensure};
use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Parameter, Signature, Site};
use judge_core::text::normalise_name;

use super::{choice, nodes};
use crate::language::types::Types;
use crate::regex::pattern;
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax, ancestors, descendants, line, parts};

/// Rust's worker can call a method with this many.
const MAX_PARAMETERS: usize = 8;
/// Rust's, TypeScript's, Go's, and the two of C++.
const ALIASES: &[&str] =
    &["type_item", "type_alias_declaration", "type_alias", "alias_declaration", "type_definition"];
const SUPPORTED: &str = "It supports numbers, booleans, characters, strings, TreeNode, ListNode, Node, and lists of them, in the types of LeetCode's template";

#[derive(Clone)]
pub struct Method<'t> {
    pub name: &'t str,
    pub node: Node<'t>,
    /// The name of the class that it is in.
    pub class: Option<&'t str>,
    pub parameters: Vec<Node<'t>>,
}

/// `names` are those of the values in the first example.
pub fn signature(reader: &TypeReader, example_names: &[String]) -> Result<Signature<'static>> {
    let (syntax, label) = (reader.syntax, reader.label);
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

    // A parameter that has been renamed takes the next value that names no parameter.
    let is_unused = |(name, _): &&(String, _)| {
        method.parameters.iter().all(|&own| normalise_name(syntax.text(own)) != *name)
    };
    let mut unused =
        names.iter().filter(is_unused).filter(|_| names.len() == method.parameters.len());
    let mut parameters = Vec::new();
    for &node in &method.parameters {
        let own = reader.parameter(method, node)?;
        let in_example = if is_named(node) { None } else { unused.next().map(|(_, own)| *own) };
        let names = own.names.iter().copied().chain(in_example.map(leaked));
        parameters.push(Parameter { names: Vec::from_iter(names).leak(), ..own });
    }

    let result = reader.result(method)?;
    let (is_in_place, answer) = (result.is_none(), result.unwrap_or(parameters[0].shape));
    ensure!(
        !is_in_place || answer.has_nodes() || matches!(answer, Shape::List(_) | Shape::Json),
        "{place}: {} returns nothing and cannot change its first argument, so there is no answer to check",
        method.name
    );
    let name = leaked(method.name);
    Ok(Signature { is_in_place, ..Signature::new(name, parameters.leak(), answer).on(Site::File) })
}

/// A signature is a few hundred bytes, and everything else expects a problem to live for ever.
pub fn leaked(text: &str) -> &'static str {
    text.to_owned().leak()
}

/// Gives the shapes of the types in one file.
pub struct TypeReader<'t> {
    pub types: &'static Types,
    pub syntax: &'t Syntax<'t>,
    pub label: &'t str,
}

impl TypeReader<'_> {
    pub fn parameter(&self, method: &Method, node: Node) -> Result<Parameter> {
        let name = self.syntax.text(node);
        let written = self.or_documented(written_type(self.syntax, node), method, Some(name));
        let shape = self.shape(method, &format!("`{name}`"), &written)?;
        let parameter = Parameter::new(vec![leaked(name)].leak(), shape);
        Ok(Parameter { is_borrowed: written.contains('&'), ..parameter })
    }

    pub fn parameters(&self, method: &Method) -> Result<&'static [Parameter]> {
        let parameters = method.parameters.iter().map(|&node| self.parameter(method, node));
        Ok(parameters.collect::<Result<Vec<_>>>()?.leak())
    }

    /// `None` if the method returns nothing.
    pub fn result(&self, method: &Method) -> Result<Option<Shape>> {
        let written = self.or_documented(self.syntax.result_type(method.node), method, None);
        if self.types.is_nothing(&written) {
            return Ok(None);
        }
        self.shape(method, "the result", &written).map(Some)
    }

    fn or_documented(&self, written: String, method: &Method, parameter: Option<&str>) -> String {
        match written.trim().is_empty() {
            true => (self.types.documented)(self.syntax, method.node, parameter).unwrap_or(written),
            false => written,
        }
    }

    fn shape(&self, method: &Method, what: &str, written: &str) -> Result<Shape> {
        let shape = self.types.shape(&without_aliases(self.syntax, written)).with_context(|| {
            format!(
                "{}:{}: {what} has the type `{}`, which the judge does not support. {SUPPORTED}",
                self.label,
                line(method.node),
                written.trim_matches([':', ',', ' '])
            )
        })?;
        if shape.leaf().nodes() != Some(Nodes::UNKNOWN) {
            return Ok(shape);
        }
        let place = || format!("{}:{}: {what} has the type `Node`", self.label, line(method.node));
        let nodes = nodes::named_node(self.syntax)
            .map_err(|reason| anyhow!("{}, and {reason}", place()))?;
        Ok(shape.with_leaf(nodes.shape()))
    }
}

/// The functions that could be a problem's one method.
pub fn methods<'t>(syntax: &'t Syntax, is_named: &dyn Fn(Node) -> bool) -> Vec<Method<'t>> {
    let mut methods = functions(syntax);
    methods.retain_mut(|Method { name, class, parameters, .. }| {
        // A recursion may have more parameters, which have a default value.
        parameters.retain(|&own| is_named(own) || !has_default(syntax, own));
        let is_special = *name == "main" || name.starts_with("__") || Some(*name) == *class;
        !is_special && !parameters.is_empty()
    });
    methods
}

/// The functions that are not inside another.
pub fn functions<'t>(syntax: &'t Syntax) -> Vec<Method<'t>> {
    let read = |node: Node<'t>| {
        if ancestors(node).any(|outer| syntax.is(outer, Kind::Function)) {
            return None;
        }
        let (name, class) = name_and_class(syntax, node)?;
        let mut parameters = syntax.parameters(node);
        parameters.retain(|&own| !["self", "cls"].contains(&syntax.text(own)));
        Some(Method { name, node, class, parameters })
    };
    syntax.find(Kind::Function).into_iter().filter_map(read).collect()
}

pub fn has_default(syntax: &Syntax, parameter: Node) -> bool {
    syntax.text(declaration(syntax, parameter)).contains('=')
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
    // Go has `func (this *Name)`, and JavaScript has `Name.prototype.method = function`.
    let receiver = syntax.field(function, "receiver").trim_end_matches([')', ' ']);
    let receiver = receiver.rsplit(['(', ' ', '*']).next().filter(|own| !own.is_empty());
    let assigned = function.parent().map_or("", |outer| syntax.field(outer, "left"));
    let class = receiver
        .or(assigned.split_once(".prototype.").map(|(class, _)| class))
        .or_else(|| ancestors(function).find_map(name_of_class));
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
