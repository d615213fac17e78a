//! The names that a language's parser gives to its loops, blocks, functions and variables.
//!
//! Each language answers with exact names. The tests here check them against its parser, so an
//! update of a parser that renames something fails a test.

use tree_sitter_language::LanguageFn;

pub struct Grammar {
    pub parser: LanguageFn,
    /// The parser's names for one kind of node.
    pub kinds: fn(Kind) -> &'static [&'static str],
    /// The places that have one role. Each is the parent's kind and the field in that parent. An
    /// empty field means any child that is in no field.
    pub roles: fn(Role) -> &'static [(&'static str, &'static str)],
    /// What a statement ends with.
    pub terminator: &'static str,
    /// A function with one of these words before its body may be run by the compiler.
    pub compile_time_words: &'static [&'static str],
}

/// What a node is.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Loop,
    If,
    Switch,
    /// A function, a method or a lambda.
    Function,
    /// Its children are statements, which run in order.
    Block,
    /// Its children are declarations, as in a file or a class.
    Declarations,
    /// A variable that is declared in it is not visible outside it.
    Scope,
    /// A scope whose names are reached only through an object, as in `self.name`.
    MemberScope,
    /// A name that may be a variable, a function or a type.
    Identifier,
    /// It stands between a declaration and its names, as the brackets do in `[a, b] = pair`.
    Pattern,
    /// `object.name`
    Member,
    /// `list[index]`
    Index,
    Call,
    Arguments,
    /// A list or a tuple that is written out.
    Sequence,
    /// A string or a character.
    Text,
    Integer,
    Binary,
    Unary,
    Cast,
    /// `count++`
    Increment,
    /// A statement that is only an expression, such as a call.
    ExpressionStatement,
    /// Any other statement that holds no statements, and goes on to the next one.
    SimpleStatement,
    /// `case` in a `switch`, whose statements are in no block.
    Case,
    /// `{ word }`, which means `{ word: word }`.
    Shorthand,
    /// `self` or `this`, where it is not an ordinary name.
    This,
    /// `break` or `continue`.
    LoopExit,
    Return,
    Import,
    /// The types in `Map<K, V>`.
    TypeArguments,
    /// It belongs to the declaration after it, as `#[test]` does.
    Attribute,
    /// `else` together with its body.
    Else,
    /// `elif`, where it is not an `if` inside an `else`.
    ElseIf,
    /// A statement with a label, such as `outer: while (…)`.
    Labelled,
    /// The compiler works out its value, so it cannot call the judge.
    Constant,
    Yield,
    /// `this(…)` or `super(…)`, before which a constructor may have no statement.
    ConstructorCall,
    /// A pair of braces around a [`Kind::Block`] that has none of its own.
    Braces,
}

/// What a node does in its parent.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// The name of a new variable or parameter.
    Declared,
    /// The name of a new function or type.
    Defined,
    /// The left side of an assignment.
    Assigned,
    /// The right side of an assignment or a declaration.
    Value,
    /// `object` in `object.name` and `object[index]`.
    Receiver,
    /// `name` in `object.name`, `module::name` and `{name: value}`. It is never a variable.
    MemberName,
    /// The function in a call.
    Callee,
    /// What one arm of a `match` or a `switch` does. It is the last part of that arm.
    ArmBody,
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Kind::*;
    use super::Role::*;
    use super::*;
    use crate::language::syntax::{Syntax, descendants};
    use crate::language::{LANGUAGES, Language};

    #[rustfmt::skip]
    const KINDS: [Kind; 38] = [
        Loop, If, Switch, Function, Block, Declarations, Scope, MemberScope, Identifier, Pattern,
        Member, Index, Call, Arguments, Sequence, Text, Integer, Binary, Unary, Cast, Increment,
        LoopExit, Return, Import, TypeArguments, Attribute, ExpressionStatement, SimpleStatement,
        Case, Shorthand, This, Else, ElseIf, Labelled, Constant, Yield, ConstructorCall, Braces,
    ];
    const ROLES: [Role; 8] =
        [Declared, Defined, Assigned, Value, Receiver, MemberName, Callee, ArmBody];

    #[test]
    fn every_name_is_known_to_the_parser() {
        // JavaScript shares TypeScript's table, and TypeScript's grammar includes JavaScript's.
        for language in LANGUAGES.iter().filter(|language| language.name != "javascript") {
            let Grammar { parser, kinds, roles, .. } = language.grammar;
            let parser = tree_sitter::Language::from(*parser);
            let places = ROLES.into_iter().flat_map(roles);
            let parents = places.clone().map(|(parent, _)| parent);
            for kind in KINDS.into_iter().flat_map(kinds).chain(parents) {
                let is_javascripts = *kind == "field_definition";
                assert!(parser.id_for_node_kind(kind, true) > 0 || is_javascripts, "{kind}");
            }
            for (parent, field) in places.filter(|(_, field)| !field.is_empty()) {
                assert!(parser.field_id_for_name(field).is_some(), "{parent}.{field}");
            }
        }
    }

    /// Each sample has two loops, two functions, and the variables `list`, `total`, `a` and `b`.
    #[rstest]
    #[case(
        "a.py",
        "def sum(list):\n total = 0\n for a, b in list:\n  while a: total += b.x\n return lambda: total"
    )]
    #[case(
        "a.rs",
        "fn sum(list: L) { let mut total = 0; for &(a, b) in list { loop { total += b.x; } }; || total }"
    )]
    #[case(
        "a.go",
        "func sum(list L) { total := 0; for a, b := range list { for { total += b.x } }; return func() {} }"
    )]
    #[case(
        "a.java",
        "class C { F sum(L list) { int total = 0; for (P a : list) do total += a.x; while (true); return b -> b; } }"
    )]
    #[case(
        "a.cpp",
        "auto sum(L& list) { int total = 0; for (auto& [a, b] : list) while (a) total += b.x; return [] {}; }"
    )]
    #[case(
        "a.js",
        "function sum(list) { let total = 0; for (const [a, { b }] of list) while (a) total += b.x; return () => 1 }"
    )]
    #[case(
        "a.ts",
        "function sum(list: L) { let total = 0; for (const { a, y: b } of list) for (;;) total += b.x; return () => 1 }"
    )]
    fn loops_functions_and_variables_are_found(#[case] file: &str, #[case] source: &str) {
        let syntax = Syntax::of(Language::of(file.as_ref()), source);
        assert!(!syntax.root().has_error());
        assert_eq!((syntax.find(Loop).len(), syntax.find(Function).len()), (2, 2));
        assert_eq!(syntax.find(Member).len(), 1);

        let sum = syntax.function_named("sum").unwrap();
        let statements = syntax.find(Block).into_iter().flat_map(crate::language::syntax::parts);
        assert!(statements.filter(|node| syntax.text(*node).contains("total")).count() >= 2);
        let variables = descendants(sum).into_iter().filter(|node| syntax.is_variable(*node));
        let names = std::collections::BTreeSet::from_iter(variables.map(|node| syntax.text(node)));
        assert_eq!(Vec::from_iter(names), ["a", "b", "list", "total"]);
    }
}
