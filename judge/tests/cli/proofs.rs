//! Each pitfall has a real wrong solution in `problems/PACKAGE/mistakes/ID.rs`.
//!
//! Its cure is in the file too: lines that end in `// mistake` go, and `// fix:` lines come in.

use std::fs;
use std::path::{Path, PathBuf};

use rstest::rstest;
use serde_json::Value;

use crate::workspace::{Outcome, PROBLEMS, Workspace, checkout};

const FAULTY: &str = include_str!("../solutions/faulty.rs");

/// The stored cases that claim to expose the mistake.
fn marked_cases(package: &str, pitfall: &str) -> String {
    let read =
        |file: fs::DirEntry| serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
    let cases = fs::read_dir(checkout().join("cases").join(package)).unwrap().flatten().map(read);
    Value::from_iter(cases.filter(|case: &Value| case["pitfall"] == pitfall)).to_string()
}

#[rstest]
#[ignore = "it takes minutes in all"]
fn a_mistake_is_rejected_named_and_cured(#[files("../problems/*/mistakes/*.rs")] proof: PathBuf) {
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    let (package, file) = (name(proof.ancestors().nth(2).unwrap()), name(&proof));
    let id = file.split('.').next().unwrap();
    let wrong = fs::read_to_string(&proof).unwrap();
    let kept = wrong.lines().filter(|line| !line.ends_with("// mistake"));
    let cured: String = kept.map(|line| line.replace("// cure: ", "") + "\n").collect();
    let workspace = Workspace::with("wrong.rs", &wrong)
        .and("cured.rs", cured)
        .and("marked.json", marked_cases(&package, id));

    let result = workspace.run(&format!("run {package} wrong.rs --json")).gives(1, &[]).result();
    assert_eq!(result["pitfall"], id, "{}", result["failure"]);
    // Any long list shows a scan, so no case is marked for it.
    if id != "list-scan" {
        workspace
            .run(&format!("run {package} wrong.rs --cases marked.json --time-limit 0.5"))
            .gives(1, &[]);
    }
    workspace.run(&format!("run {package} cured.rs")).gives(0, &["AC  "]);
}

/// The docs' table, which a unit test holds to the judge's own lists.
fn claimed(problem: &str) -> Vec<String> {
    let page = fs::read_to_string(checkout().join("docs/pitfalls.md")).unwrap();
    let id = |row: &str| {
        let (id, rest) = row.strip_prefix("| `")?.split_once("` | ")?;
        let problems = rest.split(" | ").next()?;
        (problems == "All" || problems.split(", ").any(|own| own == problem)).then(|| id.into())
    };
    page.lines().filter_map(id).collect()
}

#[rstest]
#[ignore = "it takes minutes in all"]
fn every_mistake_that_a_problem_claims_is_named_there(
    #[values(0, 1, 2, 3, 4, 5, 6, 7, 8)] at: usize,
) {
    let (problem, package) = PROBLEMS[at];
    let own = format!("fn ladders_of_{}", problem.replace('.', "_"));
    let workspace = Workspace::with("faulty.rs", FAULTY.replace(&own, "fn find_ladders"));
    let has_proof =
        |id: &str| checkout().join(format!("problems/{package}/mistakes/{id}.rs")).exists();
    let misnamed = |id: &String| {
        // These show only on inputs that some of the statements rule out.
        let is_beyond = id == "start-equals-end"
            || problem == "lint121" && ["no-path-value", "no-visited-set"].contains(&id.as_str());
        let strict = if is_beyond { "--strict" } else { "" };
        let mut run =
            workspace.command(&format!("run {problem} faulty.rs --json --time-limit 1 {strict}"));
        let result = Outcome::of(run.env("MISTAKE", id), "").result();
        let (verdict, named) = (&result["verdict"], &result["pitfall"]);
        (named != id).then(|| format!("{id}: {verdict} {named} on {}", result["failure"]["case"]))
    };
    let claimed = claimed(problem);
    assert!(claimed.len() > 10);
    let misnamed = Vec::from_iter(claimed.iter().filter(|id| !has_proof(id)).filter_map(misnamed));
    assert!(misnamed.is_empty(), "{problem}: {misnamed:#?}");
    workspace.run(&format!("run {problem} faulty.rs --time-limit 30")).gives(0, &["AC  "]);
}
