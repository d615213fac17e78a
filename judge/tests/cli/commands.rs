use rstest::rstest;

use crate::workspace::{Outcome, PLAIN, Workspace};

#[test]
#[ignore = "people rewrite the solutions to practise"]
fn with_no_command_every_problem_is_replayed() {
    Workspace::new().run("").gives(
        0,
        &["AC  17.22", "AC  126", "AC  127", "AC  433", "AC  lint121", "AC  1091", "AC  weighted"],
    );
}

#[test]
fn an_unknown_problem_is_told_of_the_list() {
    Workspace::new().run("show 129").gives(2, &["there is no problem", "The command `list`"]);
}

#[test]
fn show_spoils_nothing_until_asked() {
    let workspace = Workspace::new();
    let statement = workspace.run("show 127");
    assert!(
        !statement.gives(0, &["单词接龙", "pub fn ladder_length", "5,000"]).out.contains("queue")
    );
    assert!(
        !workspace
            .run("show 127 --hint")
            .gives(0, &["Hint 1 of 4", "--hint 2"])
            .out
            .contains("queue")
    );
    workspace.run("show 127 --hint 4").gives(0, &["queue", "--solution"]);
    workspace.run("show 127 --hint 0").gives(2, &["hints 1 to 4"]);
    workspace.run("show 127 --solution quick").gives(2, &["bidirectional"]);
}

#[rstest]
fn a_new_attempt_compiles_and_is_never_overwritten(
    #[values("17.22", "752", "815", "1091", "weighted")] id: &str,
) {
    let workspace = Workspace::new();
    workspace.run(&format!("new {id}")).gives(0, &[&format!("judge run {id} attempt-{id}.rs")]);
    workspace.run(&format!("run {id} attempt-{id}.rs")).gives(1, &["RE  ", "not yet implemented"]);
    workspace.run(&format!("new {id}")).gives(2, &["already exists", "--name"]);
    workspace.run(&format!("new {id} --name again")).gives(0, &["again.rs"]);
}

#[rstest]
#[case("127 statement-example", &["* dot ← hot", "2 shortest paths of 5 words", "hit → h[o]t → [d]ot → do[g] → [c]og"])]
#[case(r#"127 "h" "d" ["d"]"#, &["word 1     * h", "word 2     * d", "Answer: 2"])]
#[case("752 statement-example-turning-down", &["step 1 ", "path of 1 step"])]
#[case("127 missing-end", &["No path: cog is not in the list"])]
#[case("126 no-visited-set", &["visited 3 words, and did not reach zz"])]
#[case("127 longest-chain", &["more levels", "1 shortest path of 5,001 words"])]
#[case("127 run-of-diamonds", &["More than 10¹⁹ shortest paths"])]
#[case("752 every-code-searched", &["visited 9,991 codes"])]
#[case("815 statement-example", &["stop 1 → bus 0 → stop 7 → bus 1 → stop 6", "of 2 buses"])]
#[case("1091 statement-example", &["  [1]   #\n   #   [2]\n"])]
#[case("1091 longest-path-by-rows", &["#*\n", "… 76 more …"])]
#[case("weighted stops-on-entry", &["cost 9     * bb ← ba", "ba → b[b] +9 → [a]b +2"])]
#[case(r#"433 {"input":["A","C",["C"]]}"#, &["A → [C]", "Answer: 1"])]
fn a_search_is_explained_in_a_page(#[case] arguments: &str, #[case] phrases: &[&str]) {
    let workspace = Workspace::new();
    let outcome = workspace.run(&format!("explain {arguments} --svg out.svg"));
    assert!(
        outcome.gives(0, phrases).out.lines().count() < 120
            && workspace.read("out.svg").ends_with("</svg>\n")
    );
    workspace.run(&format!("explain {arguments} --svg out.svg")).gives(2, &["already exists"]);
}

#[test]
fn a_cases_name_stays_text_in_a_picture() {
    let workspace = Workspace::with("a&b.json", crate::workspace::ONE_CASE);
    workspace.run("explain 127 a&b.json --svg out.svg").gives(0, &[]);
    assert!(workspace.read("out.svg").contains("a&amp;b"));
    workspace
        .run("explain 127 unrest-buffer")
        .gives(2, &["the nearest name is \"unreset-buffer\""]);
}

#[test]
#[ignore = "it takes many seconds"]
fn bench_leads_with_its_conclusions() {
    let outcome = Workspace::with("mine.rs", PLAIN).run("bench 127 mine.rs");
    outcome.gives(0, &["slower than `fast`", "Its growth is", "bench 127 mine.rs --full"]);
    assert!(outcome.out.lines().count() < 10, "{}", outcome.out);
}

#[test]
fn list_counts_the_cases_as_run_does() {
    let (list, run) = (
        Workspace::new().run("list").out,
        Workspace::with("mine.rs", PLAIN).run("run mine.rs").out,
    );
    let count = run.split(" cases passed").next().unwrap().rsplit(' ').next().unwrap();
    assert!(
        list.lines().any(|row| row.starts_with("127") && row.contains(&format!(" {count}  "))),
        "{list}"
    );
}

#[test]
#[ignore = "it takes many seconds"]
fn bench_checks_every_answer() {
    let wrong =
        "impl Solution { fn min_mutation(_: String, _: String, _: Vec<String>) -> i32 { -1 } }";
    let phrases = ["textbook", "geometric mean", "time grows as"];
    Workspace::new().run("bench 433").gives(0, &phrases);
    Workspace::with("mine.rs", wrong).run("bench 433 mine.rs --full").gives(1, &["WA  433"]);
    let wrong_when_short = PLAIN.replace("// FIRST", "if list.len() < 3 { return 0; }");
    Workspace::with("mine.rs", wrong_when_short).run("bench 127 mine.rs").gives(1, &["WA  127"]);
    Workspace::with("mine.rs", PLAIN).run("bench 433 mine.rs").gives(1, &["CE  433"]);
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let workspace = Workspace::new();
    let completions = workspace.run("completions bash").out;
    for command in [
        "run",
        "try",
        "next",
        "progress",
        "list",
        "show",
        "new",
        "stress",
        "add",
        "explain",
        "bench",
        "doctor",
        "locate",
        "trace",
        "completions",
    ] {
        workspace
            .run(&format!("{command} --help"))
            .gives(0, &["Example:", &format!("judge {command}")]);
        assert!(completions.contains(command));
    }
}

#[test]
fn colour_can_be_forced_and_refused() {
    let has_colour = |variables: &[&str]| {
        let workspace = Workspace::new();
        Outcome::of(
            workspace.command("show 433").envs(variables.iter().map(|name| (name, "1"))),
            "",
        )
        .out
        .contains('\u{1b}')
    };
    assert_eq!(
        [
            has_colour(&[]),
            has_colour(&["CLICOLOR_FORCE"]),
            has_colour(&["CLICOLOR_FORCE", "NO_COLOR"])
        ],
        [false, true, false]
    );
}

#[rstest]
fn a_closed_pipe_is_no_panic(
    #[values("explain 433 depth-first", "list", "completions zsh")] arguments: &str,
) {
    let (workspace, (reader, writer)) = (Workspace::new(), std::io::pipe().unwrap());
    drop(reader);
    assert_eq!(
        Outcome::of(workspace.command(arguments).stdout(writer), "")
            .gives(0, &[])
            .err
            .find("panic"),
        None
    );
}
