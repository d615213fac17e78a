use rstest::rstest;

use crate::workspace::{ONE_CASE, Outcome, PLAIN, Workspace, checkout};

fn judge(source: impl AsRef<[u8]>) -> Outcome {
    Workspace::with("my/own.rs", source)
        .and("one.json", ONE_CASE)
        .run("run 127 my/own.rs --cases one.json")
}

#[rstest]
#[case::bare("", "")]
#[case::unit_struct("struct Solution;\n", "")]
#[case::braced_struct("", "#[derive(Default)]\npub struct Solution {}")]
#[case::tuple_struct("pub(crate) struct Solution();\n", "// no final line end")]
#[case::from_the_crate("use crate::Solution;\n", "")]
#[case::glob_of_the_crate("use crate::*;\n", "")]
#[case::from_the_parent("use super::Solution;\n", "")]
#[case::glob_and_own_struct("use super::*;\nstruct Solution;\n", "fn main() {}")]
#[case::own_main("", "fn main() { std::process::exit(3) }")]
#[case::path_to_own_item("", "fn helper() {}\nmod inner { fn call() { crate::helper() } }")]
#[case::tests("", "#[cfg(test)] mod absent;\n#[test] fn t() { absent!(include_str!(\"absent\")) }")]
#[case::inner_attributes("//! Notes.\n#![allow(dead_code)]\n", "")]
#[case::denied_lints("#![deny(missing_docs, unused)]\n", "fn main() {}")]
#[case::byte_order_mark("\u{feff}// 单词接龙\n", "")]
#[case::all_of_std("use std::*;\n", "fn show() { println!(\"{}\", cmp::min(1, 2)) }")]
#[case::own_allocator(
    "#[global_allocator]\nstatic OWN: std::alloc::System = std::alloc::System;\n",
    ""
)]
#[case::markers("use absent::*;\n// @lc code=start\n", "// @lc code=end\nfn main() { absent() }")]
#[case::edition_2024("fn both(a: Option<bool>) { if let Some(b) = a && b {} }\n", "")]
fn a_file_is_taken_as_people_save_it(#[case] before: &str, #[case] after: &str) {
    judge([before, PLAIN, after].concat()).gives(0, &["AC  127"]);
}

#[rstest]
#[case::private_method(PLAIN.replace("pub fn", "fn").into_bytes())]
#[case::free_function(PLAIN.replace("impl Solution {", "").replace("\n}", "").into_bytes())]
#[case::crlf(PLAIN.replace('\n', "\r\n").into_bytes())]
#[case::legacy_encoding([b"// \xB5\xA5\xB4\xCA\n", PLAIN.as_bytes()].concat())]
#[case::utf_16(format!("\u{feff}{PLAIN}").encode_utf16().flat_map(u16::to_le_bytes).collect())]
fn so_is_a_respelled_one(#[case] source: Vec<u8>) {
    judge(source).gives(0, &["AC  127"]);
}

#[rstest]
#[case::wrong_type(PLAIN.replace("-> i32", "-> usize"), &["my/own.rs:4", "word_list: Vec<String>) -> i32"])]
#[case::takes_self(PLAIN.replace("(begin: String", "(&self, begin: String"), &["my/own.rs:4", "expected signature"])]
#[case::wrong_name(PLAIN.replace("ladder_length", "solve"), &["no function `ladder_length`"])]
#[case::empty(String::new(), &["no function `ladder_length`"])]
#[case::unclosed_brace(PLAIN.replace("\n}", ""), &["unclosed delimiter", "my/own.rs:"])]
#[case::unclosed_comment(format!("{PLAIN}/* "), &["unterminated block comment"])]
#[case::stopped_early(format!("{PLAIN}fn"), &["my/own.rs:30"])]
#[case::other_crate(format!("use absent::Rng;\n{PLAIN}"), &["my/own.rs:1:5"])]
#[case::in_a_module(format!("mod inner {{ pub struct Solution;\n{PLAIN}}}"), &["inside the module `inner`"])]
#[case::between_markers(format!("nonsense\n// @lc code=start\n{PLAIN}const X: u8 = \"\";\n// @lc code=end"), &["my/own.rs:32"])]
fn a_compile_error_is_in_the_persons_terms(#[case] source: String, #[case] phrases: &[&str]) {
    let outcome = judge(source);
    assert!(
        outcome.gives(1, phrases).out.starts_with("CE") && !outcome.out.contains("judge_worker"),
        "{}",
        outcome.out
    );
}

#[test]
fn the_older_edition_is_judged_with_a_warning() {
    judge(format!("fn gen() {{}}\n{PLAIN}")).gives(0, &["AC  127", "only under edition 2021"]);
}

#[rstest]
#[case::rand("fn f() -> u8 { rand::Rng::gen_range(&mut rand::thread_rng(), 0..9) }")]
#[case::regex("fn f() -> bool { regex::Regex::new(\"a\").is_ok() }")]
#[case::itertools("use itertools::Itertools; fn f() -> String { (0..9).join(\"\") }")]
#[ignore = "it needs Cargo's registry"]
fn leetcodes_crates_are_there(#[case] item: &str) {
    judge([item, PLAIN].concat()).gives(0, &["AC  127"]);
}

#[test]
fn a_crate_that_cannot_be_built_is_explained() {
    let workspace = Workspace::with("mine.rs", format!("use rand::Rng;\n{PLAIN}"));
    let mut run = workspace.command("run 127 mine.rs");
    run.env("JUDGE_CACHE_DIR", workspace.path("cache")).env("CARGO", workspace.path("absent"));
    Outcome::of(&mut run, "").gives(2, &["Building rand 0.8", "needs Cargo and its registry"]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_empty_variable_is_an_unset_one() {
    let workspace = Workspace::with("mine.rs", PLAIN).and("one.json", ONE_CASE);
    let mut run = workspace.command("run 127 mine.rs --cases one.json");
    run.env("RUSTC", "").env("JUDGE_CACHE_DIR", "").env("XDG_CACHE_HOME", workspace.path("usual"));
    Outcome::of(&mut run, "").gives(0, &["AC  127"]);
    assert!(workspace.path("usual/ladder-judge").is_dir());
}

#[test]
fn a_missing_compiler_or_file_is_explained() {
    let workspace = Workspace::with("mine.rs", PLAIN);
    Outcome::of(workspace.command("run 127 mine.rs").env("RUSTC", workspace.path("absent")), "")
        .gives(2, &["rustc", "Install Rust"]);
    workspace.run("run 127 absent.rs").gives(2, &["absent.rs"]);
}

#[test]
#[ignore = "people rewrite the solutions to practise"]
fn every_shipped_solution_pastes_whole_in_the_older_edition() {
    let list = Workspace::new().run("list").out;
    let rows = Vec::from_iter(list.lines().skip(1).take_while(|row| !row.is_empty()));
    let crates = std::fs::read_dir(checkout().join("problems")).unwrap().flatten();
    assert_eq!(
        rows.len(),
        crates.filter(|own| own.file_name() != "study-list").count(),
        "list every crate in problem/mod.rs"
    );
    for row in rows {
        let (id, approaches) = (row.split(' ').next().unwrap(), row.rsplit("  ").next().unwrap());
        for approach in approaches.split(", ") {
            let source = Workspace::new().run(&format!("show {id} --solution {approach}")).out;
            let workspace = Workspace::with(
                "main.rs",
                format!("#![forbid(unsafe_code)]\n{source}\npub struct Solution;"),
            );
            let mut rustc = std::process::Command::new("rustc");
            rustc.args(["--edition=2021", "--crate-type=lib", "--emit=metadata", "main.rs"]);
            assert!(
                source.contains("impl Solution")
                    && rustc.current_dir(workspace.path("")).status().unwrap().success(),
                "{id} {approach}"
            );
        }
    }
}

#[test]
#[ignore = "it needs Cargo's registry"]
fn code_for_an_older_rand_gets_no_verdict() {
    let old = "use rand::Rng;\nfn pick() -> u8 { rand::thread_rng().gen_range(0, 9) }";
    Workspace::with("mine.rs", format!("{old}\n{PLAIN}"))
        .run("run 127 mine.rs")
        .gives(2, &["gen_range(low..high)"]);
}
