//! Reading the types in a file's own signature.

use judge_core::model::Shape;

use crate::syntax::{Node, Syntax};

/// How one language writes LeetCode's types. Every text here has no spaces.
pub struct Types {
    pub names: &'static [(&'static str, Shape)],
    /// Other names, which work only outside a list because a call converts them.
    pub convertible: &'static [(&'static str, Shape)],
    /// What stands before and after the type of the items in a list.
    pub lists: &'static [(&'static str, &'static str)],
    /// The same for what does not change a shape, such as `Optional[…]`.
    pub wrappers: &'static [(&'static str, &'static str)],
    /// The results that mean "nothing". The empty text is one if a result has to be declared.
    pub nothing: &'static [&'static str],
    /// Whether a method that returns a string may return `null` instead.
    pub has_null_text: bool,
    /// The type that LeetCode's comment gives for this parameter of a function, or for its result.
    pub documented: fn(&Syntax, Node, Option<&str>) -> Option<String>,
}

/// These words and signs do not change a shape.
const NOISE: &[&str] = &[
    "const",
    "final",
    "mut",
    "std",
    "rc",
    "cell",
    "typing",
    "static",
    "inline",
    "private",
    "protected",
    "public",
    "readonly",
];

impl Types {
    /// `None` for a type that the judge does not support.
    pub fn shape(&self, written: &str) -> Option<Shape> {
        let text = bare(written);
        let converted = self.convertible.iter().find(|(name, _)| *name == text);
        converted.map(|&(_, shape)| shape).or_else(|| self.shape_of_bare(&text))
    }

    pub fn is_nothing(&self, written: &str) -> bool {
        self.nothing.contains(&bare(written).as_str())
    }

    /// Whether whole numbers are doubles too, as in JavaScript.
    pub fn has_only_doubles(&self) -> bool {
        self.names.iter().any(|&(_, shape)| shape == Shape::Number)
    }

    fn shape_of_bare(&self, text: &str) -> Option<Shape> {
        let inside =
            |&(before, after): &(&str, &str)| text.strip_prefix(before)?.strip_suffix(after);
        if let Some(&(_, shape)) = self.names.iter().find(|(name, _)| *name == text) {
            Some(shape)
        } else if let Some(inner) = self.wrappers.iter().find_map(inside) {
            self.shape_of_bare(inner)
        } else {
            self.shape_of_bare(self.lists.iter().find_map(inside)?).map(Shape::list_of)
        }
    }
}

fn bare(written: &str) -> String {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let pieces = written.split_inclusive(|letter| !is_word(letter));
    let kept = pieces.map(|piece| {
        let word = piece.trim_end_matches(|letter| !is_word(letter));
        if NOISE.contains(&word) { &piece[word.len()..] } else { piece }
    });
    let mut text = String::from_iter(kept).replace("->", "");
    text.retain(|letter| !letter.is_whitespace() && !":.,&'\"".contains(letter));
    text
}

#[cfg(test)]
#[rstest::rstest]
#[case("a.py", ": typing.List[Optional['TreeNode']]", "[<TreeNode,left,right>]")]
#[case("a.py", "ListNode | None", "<ListNode,next>")]
#[case("a.py", "list[list[float]]", "[[double]]")]
#[case("a.js", "character[][]", "[[text]]")]
#[case("a.ts", ": Array<ListNode | null>", "[<ListNode,next>]")]
#[case("a.ts", ": (TreeNode | null)[]", "[<TreeNode,left,right>]")]
#[case("a.ts", "private readonly : number", "number")]
#[case("a.java", "final List<List<Long>>", "[[long]]")]
#[case("a.java", "char [][]", "[[char]]")]
#[case("a.go", ", [][]byte", "[[char]]")]
#[case("a.cpp", "const std::vector<long long> &", "[long]")]
#[case("a.cpp", "vector<TreeNode *>", "[<TreeNode,left,right>]")]
#[case("a.rs", "mut : &mut Vec<Option<Box<ListNode>>>", "[<ListNode,next>]")]
#[case("a.cpp", "vector<long>", "")]
#[case("a.cpp", "int *", "")]
#[case("a.java", "Node", "<Node>")]
#[case("a.java", "NestedInteger", "")]
fn a_type_is_read_as_it_is_written(#[case] file: &str, #[case] written: &str, #[case] shape: &str) {
    let read = super::Language::of(file.as_ref()).types.shape(written);
    assert_eq!(read.map_or(String::new(), |shape| shape.to_string()), shape);
}
