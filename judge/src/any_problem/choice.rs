//! Which of a file's methods is the solution.
//!
//! A verdict on a helper or on a second version says nothing about the solution. So a method is left
//! out only for a clear reason, and the judge goes on only if one remains.

use anyhow::{Result, bail};
use judge_core::text::{normalise_name, plural};

use super::method::{Method, written_type};
use crate::regex::pattern;
use crate::syntax::grammar::Role;
use crate::syntax::{Node, Syntax, descendants, line};

/// `names` are those of the values in the first example.
pub fn solution<'m, 't>(
    syntax: &Syntax,
    label: &str,
    all: &'m [Method<'t>],
    names: &[String],
) -> Result<&'m Method<'t>> {
    let owner = all.iter().any(|own| own.class == Some("Solution")).then_some("Solution");
    let mut candidates = Vec::from_iter(all.iter().filter(|own| own.class == owner));

    let has_names = |own: &Method| {
        let is_named = |&parameter: &Node| {
            names.iter().any(|name| normalise_name(name) == normalise_name(syntax.text(parameter)))
        };
        own.parameters.len() == names.len() && own.parameters.iter().all(is_named)
    };
    let is_used =
        |own: &Method| all.iter().any(|other| other.node != own.node && uses(syntax, other, own));
    prefer(&mut candidates, |own| !is_private(syntax, own));
    prefer(&mut candidates, |own| has_names(own) || !is_used(own));
    prefer(&mut candidates, |own| own.parameters.len() == names.len());
    let rivals = candidates.clone();
    prefer(&mut candidates, |own| !rivals.iter().any(|rival| is_helper_of(syntax, own, rival)));
    // People rename parameters, so names do not decide between methods of the same types.
    let named = Vec::from_iter(candidates.iter().copied().filter(|own| has_names(own)));
    prefer(&mut candidates, |own| {
        named.iter().any(|other| types(syntax, other) == types(syntax, own))
    });

    let class = all
        .iter()
        .find_map(|own| own.class.filter(|name| !["TreeNode", "ListNode"].contains(name)));
    match (&candidates[..], class) {
        ([only], _) => Ok(only),
        ([], _) if syntax.root().has_error() => {
            bail!("{label} has a syntax error, so the judge cannot find its method")
        }
        ([], Some(class)) => bail!(
            "{label} has the class {class}, and no class Solution. For a series of calls, paste an example into a comment, with its two arrays after the word Input"
        ),
        ([], None) => bail!("{label} has no method that LeetCode could call"),
        (several, _) => {
            let names = Vec::from_iter(
                several.iter().map(|own| format!("{} (line {})", own.name, line(own.node))),
            );
            bail!(
                "{label} has {} that could be the solution: {}. Keep only one of them, or start the other names with _",
                plural(several.len(), "method"),
                names.join(", ")
            )
        }
    }
}

/// Keeps the candidates that pass the test, if any does.
fn prefer(candidates: &mut Vec<&Method>, test: impl Fn(&Method) -> bool) {
    if candidates.iter().any(|own| test(own)) {
        candidates.retain(|own| test(own));
    }
}

pub fn is_private(syntax: &Syntax, method: &Method) -> bool {
    let header = syntax.text(method.node).split('(').next().unwrap_or_default();
    let mut earlier = std::iter::successors(method.node.prev_sibling(), Node::prev_sibling);
    let cpp_section = earlier.find(|node| node.kind() == "access_specifier");
    method.name.starts_with('_')
        || header.split_whitespace().any(|word| word == "private")
        || cpp_section.is_some_and(|section| syntax.text(section).starts_with("private"))
}

/// A second version may call the solution too, to compare their answers. It has the solution's types,
/// and is written below it. A helper above the solution differs from that by being a recursion with a
/// name of its own.
fn is_helper_of(syntax: &Syntax, helper: &Method, caller: &Method) -> bool {
    let is_own_recursion = || uses(syntax, helper, helper) && !caller.name.contains(helper.name);
    helper.node != caller.node
        && uses(syntax, caller, helper)
        && (line(caller.node) < line(helper.node)
            || types(syntax, caller) != types(syntax, helper)
            || is_own_recursion())
}

/// Whether one method needs the other for its work. A call that is only printed or asserted is a test.
pub fn uses(syntax: &Syntax, caller: &Method, callee: &Method) -> bool {
    let is_call = |&word: &Node| {
        syntax.text(word) == callee.name
            && word.child_count() == 0
            && (!syntax.is_variable(word) || syntax.has_role(word, Role::Callee))
    };
    let is_test = |call: Node| {
        let start = r"^(\w+(\.|::))*((?i:print)(f|ln)?|assert\w*|cout|dbg)\b|^console\.";
        pattern(start).is_match(syntax.text(syntax.statement_of(call)))
    };
    let body = caller.node.child_by_field_name("body").map_or(Vec::new(), descendants);
    body.into_iter().filter(is_call).any(|call| !is_test(call))
}

/// The types of the parameters and of the result, as they are written.
fn types(syntax: &Syntax, method: &Method) -> Vec<String> {
    let parameters = method.parameters.iter().map(|&name| written_type(syntax, name));
    let all = parameters.chain([syntax.result_type(method.node)]);
    all.map(|written| written.replace(' ', "")).collect()
}
