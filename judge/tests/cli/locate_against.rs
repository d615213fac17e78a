//! `locate` for another problem, with signatures that the nine do not have.

use rstest::rstest;

use crate::workspace::{Workspace, line_of};

/// The sum of the values in a tree that are at least `steps`.
const TREE: &str = "Input: root = [5,1,7], steps = 3\nOutput: 12\nConstraints:\n\
    The number of nodes in the tree is in the range [0, 100].\n0 <= Node.val <= 9\n0 <= steps <= 9";
/// Each value in a linked list that is at least `steps` becomes 0.
const LINKED: &str = "Input: head = [5,1,7], steps = 3\nOutput: [0,1,0]\nConstraints:\n\
    The number of nodes in the list is in the range [1, 100].\n0 <= Node.val <= 9\n0 <= steps <= 9";
/// The same for an array.
const ARRAY: &str = "Input: variant = [5,1,7], steps = 3\nOutput: [0,1,0]\nConstraints:\n\
    1 <= variant.length <= 100\n0 <= variant[i] <= 9\n0 <= steps <= 9";

const RUST_TREE: &str = "use std::{cell::RefCell, rc::Rc};
#[derive(Debug)]
struct TreeNode { val: i32, left: Option<Rc<RefCell<TreeNode>>>, right: Option<Rc<RefCell<TreeNode>>> }
impl TreeNode { fn new(val: i32) -> Self { TreeNode { val, left: None, right: None } } }
impl Solution {
    fn sum(root: &Option<Rc<RefCell<TreeNode>>>, steps: i32) -> i64 {
        let Some(node) = root.as_ref().map(|cell| cell.borrow()) else { return 0 };
        let own = if node.val >= steps { node.val as i64 } else { 0 };
        own + Self::sum(&node.left, steps) + Self::sum(&node.right, steps)
    }
}";
const RUST_LINKED: &str = "impl Solution {
    pub fn erase(head: &mut Option<Box<ListNode>>, steps: i32) {
        let Some(node) = head else { return };
        if node.val >= steps { node.val = 0 }
        Self::erase(&mut node.next, steps)
    }
}";
const PYTHON: &str = "from dataclasses import dataclass
@dataclass
class ListNode:
    val: int
    next: 'ListNode' = None
class Solution:
    def erase(self, head: ListNode, steps: int) -> None:
        while isinstance(head, ListNode):
            next = head.next
            if head.val >= steps:
                head.val = 0
            head = next";
const JAVA_TREE: &str = "class Solution {
    static class TreeNode { int val; TreeNode left, right; }
    private long sum(TreeNode node) { return node.val; }
    public long sum(TreeNode root, int steps) {
        if (root == null) return 0;
        long own = root.val >= steps ? sum(root) : 0;
        return own + sum(root.left, steps) + sum(root.right, steps);
    }
}";
const JAVA_ARRAY: &str = "class Solution {
    public void erase(List<Integer> variant, int steps) {
        variant.replaceAll(own -> own >= steps ? 0 : own);
    }
}";
const GO: &str = "type ListNode struct { Val int; Next *ListNode }
func (node *ListNode) reaches(limit int) bool { return node.Val >= limit }
func erase(head *ListNode, steps int) {
    for ; head != nil; head = head.Next {
        if head.reaches(steps) { head.Val = 0 }
    }
}";
const CPP: &str = "struct ListNode { int val; struct ListNode* next; ListNode(int x) : val(x), next(nullptr) {} };
class Solution {
public:
    void erase(ListNode* head, const int& steps) {
        for (; head; head = head->next)
            if (head->val >= steps) head->val = 0;
    }
};";
const JAVASCRIPT: &str = "var erase = function (variant, steps) {
    for (const at of variant.keys())
        if (variant[at] >= steps) variant[at] = 0;
};";
const TYPESCRIPT: &str = "class TreeNode {
    constructor(public val: number, public left: TreeNode | null, public right: TreeNode | null) {}
}
function sum(root: TreeNode | null, steps: number): number {
    if (!(root instanceof TreeNode)) return 0;
    const own = root.val >= steps ? root.val : 0;
    return own + sum(root.left, steps) + sum(root.right, steps);
}";

/// The draft has `>` where the right code has `>=`.
pub fn assert_is_located(extension: &str, statement: &str, right: &str) {
    let comment = if extension == "py" { "#" } else { "//" };
    let statement = String::from_iter(statement.lines().map(|line| format!("{comment} {line}\n")));
    let source = format!("{statement}{right}\n");
    let (mine, brute) = (format!("mine.{extension}"), format!("brute.{extension}"));
    let workspace = Workspace::with(&mine, source.replace(" >= ", " > ")).and(&brute, &source);
    let outcome = workspace.run(&format!("locate {mine} --against {brute}"));
    let line = line_of(&source, " >= ");
    outcome.gives(1, &[&format!("Look at line {line} of {mine}"), &format!("agree with {brute}")]);
}

#[test]
#[ignore = "it builds several files"]
fn a_bug_is_located_in_a_method_that_changes_a_linked_list() {
    assert_is_located("rs", LINKED, RUST_LINKED);
}

#[rstest]
#[case::rust_with_its_own_class("rs", TREE, RUST_TREE)]
#[case::python_with_a_variable_named_next("py", LINKED, PYTHON)]
#[case::java_with_an_inner_class_and_an_overload("java", TREE, JAVA_TREE)]
#[case::java_with_a_list("java", ARRAY, JAVA_ARRAY)]
#[case::go_with_a_method_of_a_node("go", LINKED, GO)]
#[case::cpp_with_its_own_class("cpp", LINKED, CPP)]
#[case::javascript_with_no_types("js", ARRAY, JAVASCRIPT)]
#[case::typescript_with_its_own_class("ts", TREE, TYPESCRIPT)]
#[ignore = "it needs the language's toolchain"]
fn a_bug_is_located_with_the_types_of_the_file(
    #[case] extension: &str,
    #[case] statement: &str,
    #[case] right: &str,
) {
    assert_is_located(extension, statement, right);
}

#[test]
#[ignore = "it builds several files"]
fn an_answer_that_cannot_be_checked_is_neither_a_bug_nor_a_fix() {
    let statement = "/*\nReturn any of the answers.\nInput: nums = [3,3]\nOutput: 3\n\
        Constraints:\n1 <= nums.length <= 9\n0 <= nums[i] <= 9\n*/";
    let file = |body| format!("{statement}\nfn pick(nums: Vec<i32>) -> i32 {{ {body} }}\n");
    let workspace = Workspace::with("brute.rs", file("nums[nums.len() - 1]"))
        .and("differs.rs", file("nums[0]"))
        .and("crashes.rs", file("nums[1]"));
    workspace.run("locate differs.rs --against brute.rs").gives(2, &["so it tried no edit"]);
    workspace.run("locate crashes.rs --against brute.rs").gives(1, &["None of the edits"]);
}
