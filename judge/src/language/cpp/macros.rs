//! Macros such as `#define rep(i, n) for (int i = 0; i < n; i++)`. The parser cannot follow a loop
//! that is written with one, so `trace` expands them first.

use crate::regex::pattern;
use crate::syntax::{Node, Splice, Syntax, descendants, parts};

/// A macro may begin with another one, which the next expansion then replaces.
pub fn expand_loops_and_branches(syntax: &Syntax) -> Vec<Splice> {
    let macros = syntax.all(&["preproc_function_def"]);
    let begins_statement = |&&definition: &&Node| {
        let body = syntax.field(definition, "value");
        let first_word = body.split(['(', ' ']).next().unwrap_or_default();
        let is_macro = macros.iter().any(|&other| syntax.field(other, "name") == first_word);
        (is_macro || ["for", "while", "if"].contains(&first_word)) && !body.contains('#')
    };
    let mut splices = Vec::new();
    for &definition in macros.iter().filter(begins_statement) {
        let is_use = |&name: &Node| {
            name.child_count() == 0
                && name.start_byte() >= definition.end_byte()
                && syntax.text(name) == syntax.field(definition, "name")
        };
        let uses = descendants(syntax.root()).into_iter().filter(is_use);
        splices.extend(uses.filter_map(|name| expand(syntax, definition, name)));
    }
    splices
}

fn expand(syntax: &Syntax, definition: Node, name: Node) -> Option<Splice> {
    let parameters = parts(definition.child_by_field_name("parameters")?);
    let (arguments, length) = arguments(&syntax.source[name.end_byte()..])?;
    if arguments.len() != parameters.len() {
        return None;
    }
    let argument_for = |found: &regex_lite::Captures| {
        let position = parameters.iter().position(|&own| syntax.text(own) == &found[0]);
        position.map_or(&found[0], |at| arguments[at]).to_owned()
    };
    // The parser leaves a comment at the end inside the body.
    let body = syntax.field(definition, "value").split("//").next()?.replace("\\\n", " ");
    let expansion = pattern(r"\w+").replace_all(&body, argument_for).replace('\n', " ");
    let range = name.start_byte()..name.end_byte() + length;
    let line_ends = "\n".repeat(syntax.source[range.clone()].matches('\n').count());
    Some((range, expansion + &line_ends))
}

/// The arguments in the round brackets at the start of `text`, and the length of all that.
fn arguments(text: &str) -> Option<(Vec<&str>, usize)> {
    let opening = text.find('(').filter(|&at| text[..at].trim().is_empty())?;
    let (mut arguments, mut start, mut depth) = (Vec::new(), opening + 1, 0);
    for (at, letter) in text.char_indices().skip(opening) {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        if depth == 0 || depth == 1 && letter == ',' {
            arguments.push(text[start..at].trim());
            start = at + 1;
        }
        if depth == 0 {
            return Some((arguments, at + 1));
        }
    }
    None
}
