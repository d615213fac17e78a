//! What has to hold for every language.

use rstest::rstest;

use crate::language::{LANGUAGES, Language};
use crate::syntax::descendants;
use crate::syntax::grammar::Kind::*;
use crate::syntax::grammar::Role::*;
use crate::syntax::grammar::{Grammar, Kind, Role};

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
    let syntax = Language::of(file.as_ref()).parse(source);
    assert!(!syntax.root().has_error());
    assert_eq!((syntax.find(Loop).len(), syntax.find(Function).len()), (2, 2));
    assert_eq!(syntax.find(Member).len(), 1);

    let sum = syntax.function_named("sum").unwrap();
    let statements = syntax.find(Block).into_iter().flat_map(crate::syntax::parts);
    assert!(statements.filter(|node| syntax.text(*node).contains("total")).count() >= 2);
    let variables = descendants(sum).into_iter().filter(|node| syntax.is_variable(*node));
    let names = std::collections::BTreeSet::from_iter(variables.map(|node| syntax.text(node)));
    assert_eq!(Vec::from_iter(names), ["a", "b", "list", "total"]);
}

#[test]
fn a_larger_input_never_gets_less_time() {
    assert!(LANGUAGES.iter().all(|language| language.large_input_time >= language.time_limit));
}
