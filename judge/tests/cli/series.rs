//! Classes with a series of calls.

use rstest::rstest;

use crate::workspace::Workspace;

const EXAMPLE: &str = r#"Input
["Pile","push","push","all","pop","pop"]
[[],[4],[7],[],[],[]]
Output
[null,null,null,[4,7],7,4]"#;
const POP: &str = "self.0.pop().unwrap()";
const ALL: &str = "self.0.clone()";
const REVERSED: &str = "self.0.iter().rev().copied().collect()";

/// A Rust file with this comment, whose methods have these bodies.
fn pile(comment: &str, pop: &str, all: &str) -> Workspace {
    let source = format!(
        "struct Pile(Vec<i32>);
impl Pile {{
    fn new() -> Self {{ Pile(Vec::new()) }}
    fn push(&mut self, x: i32) {{ self.0.push(x); }}
    fn pop(&mut self) -> i32 {{ {pop} }}
    fn all(&self) -> Vec<i32> {{ {all} }}
    fn size(&self) -> i32 {{ self.0.len() as i32 }}
}}
/*
{comment}
*/"
    );
    Workspace::with("mine.rs", source)
}

#[rstest]
#[case::right("", POP, ALL, 0, "PASS  Pile")]
#[case::first_wrong_call(
    "",
    "self.0.remove(0)",
    ALL,
    1,
    "call 5: pop() returned 4, but must return 7"
)]
#[case::crash(
    "",
    "self.0.pop(); self.0[0] + 3",
    ALL,
    1,
    "call 6: pop() failed: panicked at mine.rs:5"
)]
#[case::wrong_before_a_crash("", "self.0.pop(); self.0[0]", ALL, 1, "call 5: pop() returned 4")]
#[case::any_order("all() Returns the items in any order.", POP, REVERSED, 0, "ignored the order")]
#[case::order_of_another_method(
    "all() Returns the items. pop() Returns them in any order.",
    POP,
    REVERSED,
    1,
    "call 4: all()"
)]
#[case::random("pop() Removes a random item.", POP, ALL, 2, "the result of pop is random")]
#[case::wrong_beside_random(
    "all() Lists them. pop() Removes a random item.",
    POP,
    REVERSED,
    1,
    "call 4: all()"
)]
#[case::any_result(
    "pop() Returns any of the items.",
    "self.0.remove(0)",
    ALL,
    2,
    "several right results"
)]
fn a_verdict_names_its_call(
    #[case] statement: &str,
    #[case] pop: &str,
    #[case] all: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    pile(&format!("{statement}\n{EXAMPLE}"), pop, all).run("run mine.rs").gives(code, &[phrase]);
}

#[rstest]
#[case("\"all\"", "\"top\"", "calls top, but the class Pile in mine.rs has no such method")]
#[case("[7],", "[\"7\"],", "call 3: x is \"7\", but must be a whole number")]
#[case("[],[]]", "[]]", "6 calls, but 5 lists of arguments")]
#[case(",7,4]", ",7]", "5 results, but the input has 6 calls")]
fn a_series_that_does_not_fit_is_refused(
    #[case] old: &str,
    #[case] new: &str,
    #[case] phrase: &str,
) {
    pile(&EXAMPLE.replace(old, new), POP, ALL).run("run mine.rs").gives(2, &[phrase]);
}

#[test]
fn a_method_that_only_the_statement_names_can_be_called() {
    let workspace = pile(&format!("int size() Counts the items.\n{EXAMPLE}"), POP, ALL);
    let case = r#"{"input": [["Pile","push","size"], [[],[3],[]]], "expected": [null,null,1]}"#;
    std::fs::write(workspace.path("size.json"), case).unwrap();
    workspace.run("try mine.rs size.json").gives(0, &["[null,null,1]"]);
}

#[test]
fn a_crash_late_in_a_long_series_has_its_number() {
    let calls = format!("[\"Pile\"{}{}]", ",\"push\"".repeat(500), ",\"pop\"".repeat(600));
    let arguments = format!("[[]{}{}]", ",[1]".repeat(500), ",[]".repeat(600));
    let results = format!("[null{}{}]", ",null".repeat(500), ",1".repeat(600));
    pile(&format!("Input\n{calls}\n{arguments}\nOutput\n{results}\n\n{EXAMPLE}"), POP, ALL)
        .run("run mine.rs")
        .gives(1, &["call 1002: pop() failed"]);
}

#[test]
fn a_trace_shows_each_call_and_the_fields_that_it_changed() {
    pile(EXAMPLE, POP, ALL).run("trace mine.rs").gives(
        0,
        &["call 1: Pile()", "call 3: push(7)", "self.0 = [4, 7]", "call 6: pop() returns 4"],
    );
}
