//! One signature of each kind: its names in a file, its template, and a call in each language.

use judge_core::model::{Behaviour, Input, Nodes, Notation, Shape};
use judge_core::problem::{Class, Collection, Leniency, Method, Parameter, Role, Signature};
use judge_core::runner::Interface;
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use super::as_in_file;
use crate::language::{Job, LANGUAGES, Language};

const KINDS: [&str; 14] = [
    "isValidBST",
    "containsDuplicate",
    "solve",
    "myPow",
    "reverseBits",
    "mergeKLists",
    "reorderList",
    "hasCycle",
    "lowestCommonAncestor",
    "cloneGraph",
    "copyRandomList",
    "Twitter",
    "encode",
    "serialize",
];

fn parameter(name: &'static str, shape: Shape) -> Parameter {
    Parameter::new(vec![name].leak(), shape)
}

fn array(name: &'static str, shape: Shape) -> Parameter {
    parameter(name, shape).stored_as(Collection::Array)
}

fn method(name: &'static str, parameters: &[Parameter], result: Option<Shape>) -> Method {
    let (parameters, leniency) = (parameters.to_vec().leak(), Leniency::default());
    Method { name, name_in_file: name, parameters, result, leniency, is_random: false }
}

fn class(name: &'static str, methods: &[Method]) -> &'static Class {
    let (constructor, methods) = (method(name, &[], None), methods.to_vec().leak());
    Box::leak(Box::new(Class { name, constructor, methods }))
}

/// The signature with this method or class, and an input for it.
fn listed(name: &'static str) -> (Signature<'static>, Value) {
    let of =
        |parameters: &[Parameter], answer| Signature::new(name, parameters.to_vec().leak(), answer);
    let in_place = |own: Parameter| Signature { is_in_place: true, ..of(&[own], own.shape) };
    let copy = |argument, notation| {
        let nodes = Nodes::NAMED_NODE.into_iter().find(|own| own.notation == notation).unwrap();
        of(&[parameter(argument, nodes.shape())], Nodes { must_be_new: true, ..nodes }.shape())
    };
    let round_trip = |decoder, value: Parameter| {
        let encoder = method(name, &[value], Some(Shape::Text));
        let decoder = method(decoder, &[parameter("data", Shape::Text)], Some(value.shape));
        Signature::of_round_trip(class("Codec", &[encoder, decoder]), value.shape)
    };
    let (root, head) = (parameter("root", Shape::Tree), parameter("head", Shape::Linked));
    let (n, node) = (parameter("n", Shape::Int), Nodes::TREE.written_as(Notation::Value).shape());
    match name {
        "isValidBST" => (of(&[root], Shape::Bool), json!([[2, 1, 3]])),
        "containsDuplicate" => (of(&[array("nums", Shape::INTS)], Shape::Bool), json!([[1, 1]])),
        "solve" => {
            let board = array("board", Shape::List(&Shape::List(&Shape::Char)));
            (in_place(board), json!([[["X", "O"]]]))
        }
        "myPow" => (of(&[parameter("x", Shape::Double), n], Shape::Double), json!([2.5, 2])),
        "reverseBits" => (of(&[n], Shape::Int), json!([2])),
        "mergeKLists" => {
            (of(&[array("lists", Shape::List(&Shape::Linked))], Shape::Linked), json!([[[1], []]]))
        }
        "reorderList" => (in_place(head), json!([[1, 2]])),
        "hasCycle" => {
            let position = Parameter { role: Role::Cycle, ..parameter("pos", Shape::Int) };
            (of(&[head, position], Shape::Bool), json!([[3, 2, 0], 1]))
        }
        "lowestCommonAncestor" => (
            of(&[root, parameter("p", node), parameter("q", node)], node),
            json!([[2, 1, 3], 1, 3]),
        ),
        "cloneGraph" => (copy("node", Notation::Neighbours), json!([[[2, 3], [1], [1]]])),
        "copyRandomList" => (copy("head", Notation::Random), json!([[[7, null], [13, 0]]])),
        "Twitter" => {
            let user = parameter("userId", Shape::Int);
            let post = method("postTweet", &[user, parameter("tweetId", Shape::Int)], None);
            let feed = method("getNewsFeed", &[user], Some(Shape::INTS));
            let calls = json!([["Twitter", "postTweet", "getNewsFeed"], [[], [1, 5], [1]]]);
            (Signature::of_series(class(name, &[post, feed])), calls)
        }
        "encode" => (round_trip("decode", parameter("strs", Shape::TEXTS)), json!([["a", ""]])),
        "serialize" => (round_trip("deserialize", root), json!([[]])),
        _ => panic!("no signature has {name}"),
    }
}

fn language(file: &str) -> &'static Language {
    Language::of(file.as_ref())
}

/// The method or the class, and then the names of the constructor and the methods.
fn names(signature: &Signature) -> String {
    let members = signature.class().into_iter().flat_map(Class::all).map(|own| own.name_in_file);
    Vec::from_iter([signature.method].into_iter().chain(members)).join(" ")
}

#[rustfmt::skip]
#[rstest]
#[case::empty_file("isValidBST", "a.rs", "", "is_valid_bst")]
#[case::capitals_stay("isValidBST", "a.java", "class Solution {", "isValidBST")]
#[case::snake_case("isValidBST", "a.py", "def is_valid_bst(root): pass", "is_valid_bst")]
#[case::exported("isValidBST", "a.go", "func IsValidBST(root *TreeNode) bool {}", "IsValidBST")]
#[case::renamed("containsDuplicate", "a.py", "class Solution:\n def hasDuplicate(self, a: List[int]) -> bool: pass", "hasDuplicate")]
#[case::renamed_with_no_types("containsDuplicate", "a.js", "class Solution { hasDuplicate(a) {} }", "hasDuplicate")]
#[case::other_result("containsDuplicate", "a.py", "def rob(nums: List[int]) -> int: pass", "containsDuplicate")]
#[case::other_parameters("containsDuplicate", "a.py", "def near(nums, k): pass", "containsDuplicate")]
#[case::two_candidates("containsDuplicate", "a.py", "def one(nums): pass\ndef two(nums): pass", "containsDuplicate")]
#[case::assigned("containsDuplicate", "a.js", "function unique(a) {}\nvar containsDuplicate = not(unique);", "containsDuplicate")]
#[case::missing_class("Twitter", "a.go", "", "Twitter  PostTweet GetNewsFeed")]
#[case::missing_method("Twitter", "a.rs", "impl Twitter { fn new() {} fn post_tweet() {} }", "Twitter new post_tweet get_news_feed")]
#[case::any_receiver("Twitter", "a.go", "func Constructor() *T {}\nfunc (t *T) PostTweet() {}", "T Constructor PostTweet GetNewsFeed")]
#[case::renamed_class("Twitter", "a.py", "class Feed:\n def postTweet(s): pass\n def getNewsFeed(s): pass", "Feed  postTweet getNewsFeed")]
#[case::free_functions("encode", "a.js", "var encode = (a) => 1, decode = (s) => 1;", "Codec  encode decode")]
#[case::codec_named_solution("encode", "a.go", "func (s *Solution) Encode() {}\nfunc (s *Solution) Decode() {}", "Solution  Encode Decode")]
fn the_names_are_those_of_the_file(
    #[case] kind: &'static str,
    #[case] file: &str,
    #[case] source: &str,
    #[case] expected: &str,
) {
    assert_eq!(names(&as_in_file(&listed(kind).0, language(file), source)), expected);
}

#[rustfmt::skip]
#[rstest]
#[case("isValidBST", "a.rs", "pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool")]
#[case("solve", "a.rs", "pub fn solve(board: &mut Vec<Vec<char>>)")]
#[case("solve", "a.py", "def solve(self, board: List[List[str]]) -> None:")]
#[case("solve", "a.java", "public void solve(char[][] board)")]
#[case("solve", "a.go", "func solve(board [][]byte)")]
#[case("solve", "a.cpp", "void solve(vector<vector<char>>& board)")]
#[case("mergeKLists", "a.java", "public ListNode mergeKLists(ListNode[] lists)")]
#[case("mergeKLists", "a.ts", "function mergeKLists(lists: Array<ListNode | null>): ListNode | null")]
#[case("hasCycle", "a.rs", "pub fn has_cycle(head: Option<Rc<RefCell<Node>>>) -> bool")]
#[case("hasCycle", "a.js", "var hasCycle = function (head)")]
#[case("cloneGraph", "a.ts", "function cloneGraph(node: _Node | null): _Node | null")]
#[case("Twitter", "a.java", "class Twitter {
    public Twitter()
    public void postTweet(int userId, int tweetId)
    public List<Integer> getNewsFeed(int userId)
}")]
#[case("encode", "a.py", "class Codec:
    def encode(self, strs: List[str]) -> str:
    def decode(self, data: str) -> List[str]:")]
fn a_declaration_is_leetcodes(#[case] kind: &'static str, #[case] file: &str, #[case] expected: &str) {
    let (signature, language) = (listed(kind).0, language(file));
    assert_eq!((language.declaration)(&signature), expected);
    // An error shows this one as the expected signature.
    assert_eq!((language.declaration)(&as_in_file(&signature, language, "")), expected);
}

fn call(kind: &'static str, language: &'static Language, source: &str) -> Behaviour {
    let (listed, input) = listed(kind);
    let job = Job::new(language, as_in_file(&listed, language, source), "mine", source);
    let (mut submission, _) = job.submit().unwrap_or_else(|error| panic!("{source}\n{error:#}"));
    let (input, interface) =
        (Input(serde_json::from_value(input).unwrap()), Interface::of(&job.signature));
    submission.runner.call(&input, &interface, job.limits, &|| {}).unwrap().behaviour
}

#[rstest]
#[ignore = "it needs every toolchain"]
fn an_empty_attempt_builds_and_is_not_implemented(
    #[values("rust", "python", "java", "go", "cpp", "javascript", "typescript")] name: &str,
) {
    let language = LANGUAGES.iter().find(|own| own.name == name).unwrap();
    for kind in KINDS {
        let source = (language.template)(&listed(kind).0);
        let behaviour = call(kind, language, &source);
        assert!(behaviour.is_not_implemented(), "{source}\n{behaviour:?}");
    }
}

#[rustfmt::skip]
#[rstest]
#[case("solve", "a.py", "def solve(board): board[0].reverse()", json!([["O", "X"]]))]
#[case("solve", "a.js", "var solve = (board) => { board[0].reverse() }", json!([["O", "X"]]))]
#[case("solve", "a.rs", "fn solve(board: &mut Vec<Vec<char>>) { board[0].reverse() }", json!([["O", "X"]]))]
#[case("myPow", "a.js", "var myPow = (x, n) => x ** n", json!(6.25))]
#[case("myPow", "a.py", "def myPow(x: str, n: str) -> str: return x ** n", json!(6.25))]
#[case("reverseBits", "a.js", "var reverseBits = (n) => -0", json!(0))]
#[case("reverseBits", "a.rs", "impl Solution { pub fn reverse_bits(x: u32) -> u32 { x.reverse_bits() } }", json!(1 << 30))]
#[case("reverseBits", "a.go", "func reverseBits(n uint32) uint32 { return bits.Reverse32(n) }", json!(1 << 30))]
#[case("reverseBits", "a.cpp", "struct Solution { uint32_t reverseBits(uint32_t n) { return n << 29; } };", json!(1 << 30))]
#[case("serialize", "a.js", "var serialize = (root) => null, deserialize = (data) => data", json!([]))]
#[case("encode", "a.go", "type Codec struct{}
func (Codec) Encode(strs []string) string { return strings.Join(strs, \"|\") }
func (Codec) Decode(data string) []string { return strings.Split(data, \"|\") }", json!(["a", ""]))]
#[ignore = "it needs every toolchain"]
fn a_worker_has_the_listed_shapes(
    #[case] kind: &'static str,
    #[case] file: &str,
    #[case] source: &str,
    #[case] answer: Value,
) {
    assert_eq!(call(kind, language(file), source), Behaviour::Answers(answer));
}

#[rstest]
#[case("a.go", "func reverseBits(n int) int { return n << 30 }", "2147483648, which does not fit")]
#[case("a.js", "var reverseBits = (n) => n / 4", "0.5, where a whole number of 32 bits")]
#[ignore = "it needs every toolchain"]
fn a_number_that_is_no_int_is_shown_as_it_is(
    #[case] file: &str,
    #[case] source: &str,
    #[case] message: &str,
) {
    let behaviour = call("reverseBits", language(file), source);
    assert!(
        matches!(&behaviour, Behaviour::AnswersWrongType(own) if own.contains(message)),
        "{behaviour:?}"
    );
}

fn call_rust_with_body(kind: &'static str, body: &str) -> Behaviour {
    let rust = language("a.rs");
    call(kind, rust, &(rust.template)(&listed(kind).0).replace("todo!()", body))
}

#[rstest]
#[case(
    "hasCycle",
    "std::iter::successors(head, |node| node.borrow().next.clone()).nth(3).is_some()",
    json!(true)
)]
#[case(
    "copyRandomList",
    "let copy = |node: &Rc<RefCell<Node>>| Rc::new(RefCell::new(Node::new(node.borrow().val)));
    let (first, second) = (copy(head.as_ref()?), head?.borrow().next.clone()?);
    let last = copy(&second);
    last.borrow_mut().random = second.borrow().random.as_ref().and(Some(first.clone()));
    first.borrow_mut().next = Some(last);
    Some(first)",
    json!([[7, null], [13, 0]])
)]
#[case(
    "cloneGraph",
    "let centre = Rc::new(RefCell::new(Node::new(1)));
    for leaf in &node?.borrow().neighbors {
        let copy = Node { val: leaf.borrow().val, neighbors: vec![centre.clone()] };
        centre.borrow_mut().neighbors.push(Rc::new(RefCell::new(copy)));
    }
    Some(centre)",
    json!([[2, 3], [1], [1]])
)]
#[ignore = "it starts a compiler"]
fn rust_has_shared_nodes(#[case] kind: &'static str, #[case] body: &str, #[case] answer: Value) {
    assert_eq!(call_rust_with_body(kind, body), Behaviour::Answers(answer));
}

#[rstest]
#[case("copyRandomList", "head")]
#[case(
    "cloneGraph",
    "Some(Rc::new(RefCell::new(Node { val: 1, neighbors: node?.borrow().neighbors.clone() })))"
)]
#[ignore = "it starts a compiler"]
fn a_copy_in_rust_has_no_node_of_the_input(#[case] kind: &'static str, #[case] body: &str) {
    let behaviour = call_rust_with_body(kind, body);
    assert!(
        matches!(&behaviour, Behaviour::AnswersWrongType(own) if own.contains("a node of the input")),
        "{behaviour:?}"
    );
}
