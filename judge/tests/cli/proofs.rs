//! Each pitfall has a real wrong solution in `tests/proofs/PROBLEM/ID.rs`.
//!
//! Its cure is in the file too: lines that end in `// mistake` go, and `// cure:` lines come in.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use rstest::rstest;
use serde_json::Value;

use crate::desk::{Desk, checkout};

fn id(proof: &Path) -> &str {
    proof.file_name().unwrap().to_str().unwrap().split('.').next().unwrap()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The stored cases that claim to expose the mistake.
fn marked_cases(problem: &str, pitfall: &str) -> String {
    let list = Desk::new().run("list").out;
    let row = list.lines().find(|row| row.starts_with(&format!("{problem} "))).unwrap();
    let folder = row.split(' ').find(|word| word.contains('-')).unwrap();
    let read = |file| serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap();
    let cases = entries(&checkout().join("cases").join(folder)).map(read);
    Value::from_iter(cases.filter(|case| case["pitfall"] == pitfall)).to_string()
}

#[rstest]
#[ignore = "it takes minutes in all"]
fn a_mistake_is_rejected_named_and_cured(#[files("tests/proofs/*/*.rs")] proof: PathBuf) {
    let problem = proof.parent().unwrap().file_name().unwrap().to_str().unwrap();
    let wrong = fs::read_to_string(&proof).unwrap();
    let kept = wrong.lines().filter(|line| !line.ends_with("// mistake"));
    let cured: String = kept.map(|line| line.replace("// cure: ", "") + "\n").collect();
    let desk = Desk::with("wrong.rs", &wrong)
        .and("cured.rs", cured)
        .and("marked.json", marked_cases(problem, id(&proof)));

    let result = desk.run(&format!("run {problem} wrong.rs --json")).gives(1, &[]).result();
    assert_eq!(result["pitfall"], id(&proof), "{}", result["failure"]);
    desk.run(&format!("run {problem} wrong.rs --cases marked.json")).gives(1, &[]);
    desk.run(&format!("run {problem} cured.rs")).gives(0, &["AC  "]);
}

#[test]
fn every_pitfall_has_a_proof_and_a_row_in_the_docs() {
    let read = |file| fs::read_to_string(checkout().join(file)).unwrap();
    let schema: Value = serde_json::from_str(&read("docs/case.schema.json")).unwrap();
    let known = schema["$defs"]["case"]["properties"]["pitfall"]["enum"].as_array().unwrap();
    let known: BTreeSet<&str> = known.iter().filter_map(Value::as_str).collect();

    let proofs =
        entries(&checkout().join("judge/tests/proofs")).flat_map(|problem| entries(&problem));
    let proofs: Vec<PathBuf> = proofs.collect();
    assert_eq!(known, proofs.iter().map(|proof| id(proof)).collect());
    let page = read("docs/pitfalls.md");
    assert_eq!(
        known,
        page.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
    );
}
