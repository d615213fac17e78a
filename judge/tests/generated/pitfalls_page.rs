//! `docs/pitfall-list.md`.

use std::collections::BTreeMap;

use judge_core::problem::pitfall::Pitfall;
use judge_core::problem::{PROBLEMS, Problem};

const INTRODUCTION: &str = "\
# List of pitfalls

These are the mistakes that the judge can name. [Pitfalls](pitfalls.md) explains how it does that.
This page is generated from the definitions in `judge/core/src/problem`, so change the text there.

An example gives the arguments in order, or the name of a case. To see the right search for one, run
`judge explain 127 '\"ab\" \"za\" [\"za\"]'`.
";

#[test]
fn the_list_of_pitfalls_is_current() {
    // A few pitfalls have another text in some problems.
    let mut by_id: BTreeMap<&str, Vec<(&Pitfall, Vec<&Problem>)>> = BTreeMap::new();
    for &problem in PROBLEMS {
        for &pitfall in problem.pitfalls() {
            let versions = by_id.entry(pitfall.id).or_default();
            match versions.iter_mut().find(|(other, _)| other.fix == pitfall.fix) {
                Some((_, problems)) => problems.push(problem),
                None => versions.push((pitfall, vec![problem])),
            }
        }
    }
    let mut page = String::from(INTRODUCTION);
    for (id, versions) in by_id {
        page += &format!("\n## `{id}`\n");
        for (Pitfall { cause, fix, example, .. }, problems) in versions {
            let problems = Vec::from_iter(problems.iter().map(|problem| problem.id)).join(", ");
            page += &format!("\nIn {problems}: {cause}.\n\n- Example: {example}.\n- Fix: {fix}\n");
        }
    }
    crate::current::assert_current("REGENERATE_DOCS", "docs/pitfall-list.md", &page);
}
