use rstest::rstest;

use super::MAX_EDITS_PER_RANK;
use crate::language::Language;
use crate::syntax::splice;

/// Whether one edit replaces `bug` with `fix`. `§` stands for them in `source`.
fn is_fixed(file: &str, source: &str, bug: &str, fix: &str) -> bool {
    let (language, wrong, right) =
        (Language::of(file.as_ref()), source.replace('§', bug), source.replace('§', fix));
    let edits = super::all(&language.parse(&wrong), language);
    edits.into_iter().any(|edit| splice(&wrong, edit.splices) == right)
}

#[rstest]
fn each_kind_of_edit_works_in_each_language(
    #[values(
        ("a.py", "def f(row, next, seen):\n    return g(§)\n"),
        ("a.rs", "fn f(row: T, next: T, seen: T) -> T { g(§) }"),
        ("a.go", "func f(row T, next T, seen T) T { return g(§) }"),
        ("a.java", "class A { T f(T row, T next, T seen) { return g(§); } }"),
        ("a.cpp", "T f(T row, T next, T seen) { return g(§); }"),
        ("a.js", "function f(row, next, seen) { return g(§); }"),
        ("a.ts", "function f(row: T, next: T, seen: T): T { return g(§); }"),
    )]
    function: (&str, &str),
    #[values(
        ("row < 9", "row <= 9"),
        ("row, 25", "row, 26"),
        ("seen[row]", "seen[next]"),
        ("seen[row][next]", "seen[next][row]"),
        ("row", "row + 1"),
        ("row.x, row.x, next.y", "row.x, row.y, next.y"),
        ("row + 1 % 9", "(row + 1) % 9"),
        ("\"ACG\"", "\"ACGT\""),
    )]
    edit: (&str, &str),
) {
    assert!(is_fixed(function.0, function.1, edit.0, edit.1));
}

#[rstest]
#[case(
    "a.py",
    "def f(n):\n    for i in n:\n        g(i)\n§",
    "        return n\n",
    "    return n\n"
)]
#[case("a.go", "func f(n T) {\n\tfor g() {\n\t\tg()\n§}\n", "\t\tn++\n\t}\n", "\t}\n\tn++\n")]
#[case("a.rs", "fn f(n: T) -> T { loop { if g() { §; } } }", "return n", "continue")]
#[case("a.js", "function f(word, next) { g({ § }); }", "word", "word: next")]
#[case("a.js", "for (const { length } of q) q.push({ length: § });", "length", "length + 1")]
#[case("a.py", "def f(unseen, word): unseen.§(word)", "add", "remove")]
#[case(
    "a.java",
    "class A { boolean f(String a, String b) { return §; } }",
    "a == b",
    "a.equals(b)"
)]
fn an_edit_is_made(#[case] file: &str, #[case] source: &str, #[case] bug: &str, #[case] fix: &str) {
    assert!(is_fixed(file, source, bug, fix));
}

#[rstest]
#[case::out_of_scope("def f(a): return §\ndef g(b): pass", "a", "b")]
#[case::comment("def f(a): return a  # a § 1", "<", "<=")]
#[case::frontier("def f(a, b):\n    if len(a) § len(b): a, b = b, a", ">", "<")]
fn an_edit_is_not_made(#[case] source: &str, #[case] bug: &str, #[case] fix: &str) {
    assert!(!is_fixed("a.py", source, bug, fix));
}

#[rstest]
#[case::a_list("words = [§]", 0)]
#[case::statements("§", 3 * MAX_EDITS_PER_RANK)]
fn pasted_words_add_few_edits(#[case] data: &str, #[case] most_added: usize) {
    let (language, code) = (Language::of("a.py".as_ref()), "def f(a): return a < 1\n");
    let count = |source: &str| super::all(&language.parse(source), language).len();
    let separator = if most_added == 0 { ", " } else { "; " };
    let words = Vec::from_iter((0..1_000).map(|word| format!("'w{word}'"))).join(separator);
    let without = count(&format!("{code}{}", data.replace('§', "")));
    assert!(count(&format!("{code}{}", data.replace('§', &words))) <= without + most_added);
}

#[test]
fn an_edit_to_the_head_of_a_loop_leaves_its_body_free() {
    let (language, source) = (Language::of("a.js".as_ref()), "for (let i = 0; i < n; i++) f(i);");
    let edits = super::all(&language.parse(source), language);
    let mut splices = edits.into_iter().flat_map(|edit| edit.splices);
    let (range, _) = splices.find(|(_, text)| text.contains("initialSize")).unwrap();
    assert_eq!(&source[range], "for (let i = 0; i < n");
}
