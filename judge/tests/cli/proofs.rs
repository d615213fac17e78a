//! Each pitfall has a real wrong solution in `problems/PACKAGE/mistakes/ID.rs`.
//!
//! Its fix is in the file too: lines that end in `// mistake` go, and `// fix:` lines come in.

use std::fs;
use std::path::{Path, PathBuf};

use rstest::rstest;
use serde_json::Value;

use crate::workspace::{Workspace, checkout};

/// The stored cases that claim to expose the mistake.
fn marked_cases(package: &str, pitfall: &str) -> String {
    let read =
        |file: fs::DirEntry| serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
    let cases = fs::read_dir(checkout().join("cases").join(package)).unwrap().flatten().map(read);
    Value::from_iter(cases.filter(|case: &Value| case["pitfall"] == pitfall)).to_string()
}

#[rstest]
#[ignore = "it takes minutes in all"]
fn a_mistake_is_rejected_named_and_fixed(#[files("../problems/*/mistakes/*.rs")] proof: PathBuf) {
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    let (package, file) = (name(proof.ancestors().nth(2).unwrap()), name(&proof));
    let id = file.split('.').next().unwrap();
    let wrong = fs::read_to_string(&proof).unwrap();
    let kept = wrong.lines().filter(|line| !line.ends_with("// mistake"));
    let fixed: String = kept.map(|line| line.replace("// fix: ", "") + "\n").collect();
    let workspace = Workspace::with("wrong.rs", &wrong)
        .and("fixed.rs", fixed)
        .and("marked.json", marked_cases(&package, id));

    let result = workspace.run(&format!("run {package} wrong.rs --json")).gives(1, &[]).result();
    assert_eq!(result["pitfall"], id, "{}", result["failure"]);
    // Any long list shows a scan, so no case is marked for it.
    if id != "list-scan" {
        workspace
            .run(&format!("run {package} wrong.rs --cases marked.json --time-limit 0.5"))
            .gives(1, &[]);
    }
    workspace.run(&format!("run {package} fixed.rs")).gives(0, &["AC  "]);
}
