//! Traps in how a variable or a result is used, in every language.

use super::Clue::{Any, Declared, InFile, Is, Named, Node, Not};
use super::{Trap, Variable};
use crate::syntax::grammar::Kind;
use crate::syntax::{self, Syntax, ancestors, contains};

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "never-read",
        word: "",
        pattern: r"[a-zA-Z]\w*",
        clues: &[
            Node(|syntax, name| syntax.is(name, Kind::Identifier) && syntax.is_declared(name)),
            Named("$0", is_declared_here_and_never_read),
            Not(&InFile(r"\{$0[:}]")),
            Any(&[
                Declared("$0", r"^$0: (list|numbers|text)$"),
                Declared("$0", r"^(for )?.*\b$0\b.*[\[{( ]-1, -?[01]"),
                Is("$0", r"^d[rcxyij]$"),
                Named("$0", is_computed_in_a_loop),
            ]),
        ],
        problem: "`$0` gets a value here, but nothing reads it. Check whether another name stands where `$0` was meant.",
        fix: "",
    },
    Trap {
        id: "count-never-rises",
        word: "return ",
        pattern: r"return (\w+)(?: \+ 1)?;?",
        clues: &[Declared("$1", r"\b$1(: \w+)? :?= [01];?$"), Named("$1", is_only_returned)],
        problem: "Nothing changes `$1` after its first value, so this always returns the same number.",
        fix: "",
    },
    Trap {
        id: "value-not-used",
        word: " ",
        pattern: r"(.+?) (===?|[-+*%]) (.+?);?",
        clues: &[Node(is_only_an_operation)],
        problem: "This line works out a value with `$2`, and changes nothing. To assign, write `=`.",
        fix: "",
    },
    Trap {
        id: "recursion-not-used",
        word: "(",
        pattern: r"(?:self\.|this\.|Self::)?(\w+)\(.*\);?",
        clues: &[
            Node(drops_the_result_of_a_recursive_call),
            Not(&InFile(
                r"(?m)(if|return|=|or|and|\|\||&&) \(?!?(self\.|this\.|Self::)?$1\((?s:.*)(if|return|=|or|and|\|\||&&) \(?!?(self\.|this\.|Self::)?$1\(",
            )),
        ],
        problem: "`$1` returns a result, but this call does not use it, so what it finds is lost. Test it or return it.",
        fix: "",
    },
];

fn is_declared_here_and_never_read(variable: &Variable) -> bool {
    variable.uses.first() == Some(&variable.matched) && variable.reads().is_empty()
}

/// It is not one of several names that unpack a value, and not the counter of a loop.
fn is_computed_in_a_loop(variable: &Variable) -> bool {
    let syntax = variable.syntax;
    variable.writes().into_iter().any(|name| {
        let body = syntax.loop_around(name).and_then(|own| own.child_by_field_name("body"));
        body.is_some_and(|own| contains(own, name))
            && !syntax.text(syntax.whole_pattern(name)).contains(',')
            && !name.parent().is_some_and(|own| own.kind().contains("parameter"))
    })
}

fn is_only_returned(variable: &Variable) -> bool {
    let syntax = variable.syntax;
    let is_returned =
        |&name: &syntax::Node| ancestors(name).take(2).any(|own| syntax.is(own, Kind::Return));
    variable.uses[1..].iter().all(is_returned)
}

fn is_only_an_operation(syntax: &Syntax, statement: syntax::Node) -> bool {
    // These operators decide whether their right side runs, or they print.
    let has_effect = |operation| {
        ["&&", "||", "??", "and", "or", "<<", ">>"].contains(&syntax.field(operation, "operator"))
    };
    syntax.is(statement, Kind::ExpressionStatement)
        && statement
            .named_child(0)
            .is_some_and(|own| syntax.is(own, Kind::Binary) && !has_effect(own))
}

/// The function returns true when it finds something, and calls itself as a statement.
fn drops_the_result_of_a_recursive_call(syntax: &Syntax, statement: syntax::Node) -> bool {
    let Some(function) = ancestors(statement).find(|&outer| syntax.is(outer, Kind::Function))
    else {
        return false;
    };
    let calls = |name| syntax.text(statement).contains(&format!("{}(", syntax.text(name)));
    syntax.is(statement, Kind::ExpressionStatement)
        && syntax.name_of_function(function).is_some_and(calls)
        && syntax.text(function).to_lowercase().contains("return true")
}
