//! `locate` for a problem of the study list.

use std::fs;

use crate::workspace::{Workspace, checkout, line_of};

#[test]
#[ignore = "it waits for a time limit"]
fn an_edit_that_fixes_the_answers_of_a_slow_file_is_shown() {
    let source = "impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        let count = |wanted: i32| nums.iter().map(ToString::to_string).filter(|own| *own == wanted.to_string()).count();
        nums.iter().any(|&own| count(own) > 2)
    }
}";
    let outcome = Workspace::with("mine.rs", source).run("locate 217 mine.rs");
    outcome.gives(1, &["Look at line 4 of mine.rs", "the file is only too slow"]);
}

#[test]
#[ignore = "it takes several seconds"]
fn a_bug_is_located_in_a_method_whose_list_may_have_a_cycle() {
    let answer = checkout().join("problems/study-list/0141-linked-list-cycle/solution.rs");
    let right = fs::read_to_string(answer).unwrap();
    let line = line_of(&right, "return true");
    let workspace = Workspace::with("mine.rs", right.replace("return true", "return false"));
    workspace.run("locate 141 mine.rs").gives(1, &[&format!("Look at line {line} of mine.rs")]);
}
