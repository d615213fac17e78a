use fastrand::Rng;
use rstest::rstest;
use serde_json::{Value, json};

use super::*;
use crate::model::value::{ints, items};
use crate::problem::{Parameter, Signature, Size};

const WORDS: Shape = Shape::TEXTS;
const INT: Shape = Shape::Int;
const INTS: Shape = Shape::INTS;

type Parameters = &'static [(&'static str, Shape)];
const NUMS_AND_K: Parameters = &[("nums", INTS), ("k", INT)];

fn input(arguments: Value) -> Input {
    Input(items(&arguments).to_vec())
}

fn try_read(
    text: &str,
    parameters: Parameters,
    examples: &[Input],
) -> anyhow::Result<Option<Reading>> {
    let parameters =
        parameters.iter().map(|(name, shape)| Parameter::new(std::slice::from_ref(name), *shape));
    read(text, &Signature::new("solve", &Vec::from_iter(parameters), INT), examples)
}

fn reading(text: &str, parameters: Parameters, example: Value) -> Reading {
    try_read(text, parameters, &[input(example)]).unwrap().unwrap()
}

/// A statement, and a check of its inputs that shares no code with the reader.
struct Sample {
    text: &'static str,
    parameters: Parameters,
    example: Value,
    is_legal: fn(&Input) -> bool,
    /// What every input shrinks to, if any input counts as failing.
    simplest: Value,
}

impl Sample {
    fn constraints(&self) -> Constraints {
        let reading = reading(self.text, self.parameters, self.example.clone());
        assert_eq!(reading.not_understood, [""; 0], "{}", self.text);
        reading.constraints
    }
}

fn is_distinct<T: Ord>(mut values: Vec<T>) -> bool {
    values.sort();
    values.windows(2).all(|pair| pair[0] != pair[1])
}

fn all_in(values: &[i64], range: std::ops::RangeInclusive<i64>) -> bool {
    values.iter().all(|value| range.contains(value))
}

/// Each value is inside the bounds that its ancestors set.
fn is_search_tree(levels: &[Value]) -> bool {
    let mut places = std::collections::VecDeque::from([(i64::MIN, i64::MAX)]);
    levels.iter().all(|item| {
        let Some((low, high)) = places.pop_front() else { return false };
        item.as_i64().is_none_or(|value| {
            places.extend([(low, value), (value, high)]);
            low < value && value < high
        })
    })
}

fn samples() -> Vec<Sample> {
    vec![
        Sample {
            text: "Constraints:\nn == nums.length\n1 <= k <= n <= 10^5\n-10^9 <= nums[i] <= 10^9\nAll the values of nums are unique.\nnums is sorted in ascending order.",
            parameters: NUMS_AND_K,
            example: json!([[1, 5], 2]),
            is_legal: |input| {
                let nums = ints(&input.0[0]);
                (1..=nums.len() as i64).contains(&input.int(1))
                    && nums.is_sorted_by(|a, b| a < b)
                    && all_in(&nums, -1_000_000_000..=1_000_000_000)
            },
            simplest: json!([[0], 1]),
        },
        Sample {
            text: "You get an m x n board.\nConstraints:\nm == board.length\nn == board[i].length\n1 <= m, n <= 1000\n2 <= m * n <= 10^4\nboard[i][j] is either 0 or 1.\nboard[0][0] == board[m - 1][n - 1] == 0",
            parameters: &[("board", Shape::ROWS)],
            example: json!([[[0, 1], [1, 0]]]),
            is_legal: |input| {
                let (rows, cells) = (input.rows(0), input.rows(0).concat());
                rows.iter().all(|row| row.len() == rows[0].len())
                    && (2..=10_000).contains(&cells.len())
                    && all_in(&cells, 0..=1)
                    && cells[0] + cells[cells.len() - 1] == 0
            },
            simplest: Value::Null,
        },
        Sample {
            text: "Here roads[i] = [a_i, b_i] is a road.\nConstraints:\n2 <= n <= 10^4\nroads.length == n - 1\nroads[i].length == 2\n0 <= a_i, b_i < n\na_i != b_i\ntolls.length == n\n1 <= tolls[i] <= 9\nroads represents a valid tree.",
            parameters: &[("n", INT), ("roads", Shape::ROWS), ("tolls", INTS)],
            example: json!([3, [[0, 1], [2, 1]], [4, 5, 6]]),
            is_legal: |input| {
                let (n, roads) = (input.int(0), input.rows(1));
                let mut group = Vec::from_iter(0..n);
                let mut joins = |road: &Vec<i64>| {
                    let [a, b] = [0, 1].map(|end| group[road[end] as usize]);
                    group.iter_mut().filter(|it| **it == a).for_each(|it| *it = b);
                    a != b
                };
                n >= 2
                    && [roads.len() + 1, ints(&input.0[2]).len()] == [n as usize; 2]
                    && all_in(&roads.concat(), 0..=n - 1)
                    && roads.iter().all(&mut joins)
            },
            simplest: Value::Null,
        },
        Sample {
            text: "You get the root of a binary search tree.\nConstraints:\nThe number of nodes in the tree is n.\n1 <= k <= n <= 10^4\n0 <= Node.val <= 10^4",
            parameters: &[("root", Shape::Tree), ("k", INT)],
            example: json!([[2, null, 3], 1]),
            is_legal: |input| {
                let values = ints(&input.0[0]);
                (1..=values.len() as i64).contains(&input.int(1))
                    && all_in(&values, 0..=10_000)
                    && is_search_tree(items(&input.0[0]))
            },
            simplest: json!([[0], 1]),
        },
        Sample {
            text: "Constraints:\n1 <= s.length <= 3000\ns consists of lowercase English letters and spaces.\nThere are no leading or trailing spaces in s.\n1 <= words.length <= 500\n2 <= words[i].length <= 10\nwords[i] consists of the characters 'x', 'y' and 'z'.\nAll the strings of words are unique.",
            parameters: &[("s", Shape::Text), ("words", WORDS)],
            example: json!(["a b", ["xy"]]),
            is_legal: |input| {
                let (s, words) = (input.text(0), input.texts(1));
                let is_word = |word: &&str| {
                    (2..=10).contains(&word.len()) && word.chars().all(|it| "xyz".contains(it))
                };
                !s.is_empty()
                    && s.trim() == s
                    && s.chars().all(|it| it == ' ' || it.is_ascii_lowercase())
                    && !words.is_empty()
                    && words.iter().all(is_word)
                    && is_distinct(words)
            },
            simplest: json!(["a", ["xx"]]),
        },
        Sample {
            text: "提示：\n2 <= n == nums.length <= 1000\nn 是偶数。\n1 <= nums[i] <= n\nnums 中的所有整数 互不相同\nkey is an integer from the array nums.",
            parameters: &[("nums", Shape::Json), ("key", Shape::Number)],
            example: json!([[2, 1], 2]),
            is_legal: |input| {
                let nums = ints(&input.0[0]);
                nums.len().is_multiple_of(2)
                    && nums.contains(&input.int(1))
                    && all_in(&nums, 1..=nums.len() as i64)
                    && is_distinct(nums)
            },
            simplest: Value::Null,
        },
        Sample {
            text: "Constraints:\n2 <= s.length <= 2000\ns[i] is '(' or ')'.\ns is a valid parentheses string.",
            parameters: &[("s", Shape::Text)],
            example: json!(["(())"]),
            is_legal: |input| {
                let mut text = input.text(0).to_owned();
                while text.contains("()") {
                    text = text.replace("()", "");
                }
                text.is_empty()
            },
            simplest: json!(["()"]),
        },
        Sample {
            text: "Constraints:\nstarts.length == ends.length\n0 <= starts.length <= 10^4\n0 <= starts[i] < ends[i] <= 10^12",
            parameters: &[("starts", INTS), ("ends", INTS)],
            example: json!([[1], [2]]),
            is_legal: |input| {
                let (starts, ends) = (ints(&input.0[0]), ints(&input.0[1]));
                starts.len() == ends.len()
                    && starts.iter().zip(&ends).all(|(start, end)| 0 <= *start && start < end)
                    && all_in(&ends, 1..=i32::MAX.into())
            },
            simplest: json!([[], []]),
        },
        Sample {
            text: "Constraints:\nn == cost.length\n1 <= n <= 200\n0 <= cost[i][j] <= 9\ncost[i][i] == 0\ncost[i][j] == cost[j][i]",
            parameters: &[("cost", Shape::ROWS)],
            example: json!([[[0, 4], [4, 0]]]),
            is_legal: |input| {
                let rows = input.rows(0);
                let column = |at: usize| Vec::from_iter(rows.iter().map(|row| row[at]));
                (0..rows.len()).all(|at| rows[at][at] == 0 && rows[at] == column(at))
            },
            simplest: json!([[[0]]]),
        },
        Sample {
            text: "Constraints:\n1 <= rows.length <= 200\nrows[0].length == 1\nrows[i].length == rows[i - 1].length + 1\n-99 <= rows[i][j] <= 99",
            parameters: &[("rows", Shape::ROWS)],
            example: json!([[[2], [3, 4]]]),
            is_legal: |input| {
                input.rows(0).iter().zip(1..).all(|(row, length)| row.len() == length)
            },
            simplest: json!([[[0]]]),
        },
        Sample {
            text: "Constraints:\nn == next.length\n2 <= n <= 10^5\n-1 <= next[i] < n\nnext[i] != i",
            parameters: &[("next", INTS)],
            example: json!([[1, -1]]),
            is_legal: |input| {
                let next = ints(&input.0[0]);
                all_in(&next, -1..=next.len() as i64 - 1)
                    && next.iter().zip(0..).all(|(&to, at)| to != at)
            },
            simplest: Value::Null,
        },
        Sample {
            text: "Constraints:\nn == near.length\n1 <= n <= 100\n0 <= near[a].length < n\n0 <= near[a][i] <= n - 1\nnear[a] does not contain a.\nIf near[a] contains b, then near[b] contains a.",
            parameters: &[("near", Shape::ROWS)],
            example: json!([[[1], [0], []]]),
            is_legal: |input| {
                let rows = input.rows(0);
                rows.iter().zip(0..).all(|(row, from)| {
                    row.iter().all(|&to| to != from && rows[to as usize].contains(&from))
                })
            },
            simplest: json!([[[]]]),
        },
    ]
}

#[test]
fn every_input_that_is_made_is_legal() {
    let mut rng = Rng::with_seed(1);
    for sample in samples() {
        let constraints = sample.constraints();
        for size in [[Size::Small; 9].as_slice(), &[Size::Medium]].concat().repeat(20) {
            let input = constraints.generate(&mut rng, size).expect(sample.text);
            assert!((sample.is_legal)(&input), "{input:?}");
            assert_eq!(constraints.broken_by(&input), None);
        }
        let random = constraints.large(&mut rng, Arrangement::RANDOM, 600).expect(sample.text);
        assert!((400..=800).contains(&size_of(&random)), "{} {}", size_of(&random), sample.text);
        for arrangement in Arrangement::ALL {
            let Some(input) = constraints.large(&mut rng, arrangement, 600) else { continue };
            assert!((sample.is_legal)(&input) && size_of(&input) <= 800, "{input:?}");
        }
    }
}

/// How many values and letters the lists and strings hold.
fn size_of(input: &Input) -> usize {
    let gaps = input.0.iter().flat_map(items).filter(|item| item.is_null()).count();
    input.size() - gaps - input.0.iter().filter(|value| value.is_number()).count()
}

#[rstest]
#[case::counting(&[("a", INTS)], "0 <= a[i] <= 99", json!([[0, 1, 2, 3, 4, 5]]))]
#[case::equal_then_counting(&[("a", INTS)], "0 <= a[i] <= 99", json!([[0, 0, 0, 0, 1, 2]]))]
#[case::a_middle_value(&[("a", INTS)], "0 <= a[i] <= 99", json!([[49, 49, 49, 49, 49, 99]]))]
#[case::not_only_zeros(&[("a", Shape::Text)], "a consists of digits.", json!(["111111"]))]
#[case::periodic(&[("a", Shape::Text)], "a consists of lowercase letters.", json!(["ababab"]))]
#[case::least_scalar(&[("a", INTS), ("k", INT)], "7 <= a[i] <= 7\n1 <= k <= a.length", json!([[7, 7, 7, 7, 7, 7], 1]))]
#[case::middle_scalar(&[("a", INTS), ("k", INT)], "7 <= a[i] <= 7\n1 <= k <= a.length", json!([[7, 7, 7, 7, 7, 7], 4]))]
#[case::greatest_scalar(&[("a", INTS), ("k", INT)], "7 <= a[i] <= 7\n1 <= k <= a.length", json!([[7, 7, 7, 7, 7, 7], 6]))]
#[case::equal_lists(&[("a", INTS), ("b", INTS)], "a.length == b.length\n0 <= a[i], b[i] <= 9", json!([[1, 1, 1], [1, 1, 1]]))]
#[case::different_ends(&[("a", INTS), ("b", INTS)], "a.length == b.length\n0 <= a[i], b[i] <= 9", json!([[1, 1, 1], [1, 1, 9]]))]
#[case::a_path_of_edges(&[("a", Shape::ROWS)], "a[i].length == 2\n0 <= a[i][j] <= 9", json!([[[0, 1], [1, 2], [2, 3]]]))]
#[case::zeros(&[("a", INTS)], "-9 <= a[i] <= 9", json!([[0, 0, 0, 0, 0, 0]]))]
#[case::only_the_last_scalar_is_large(&[("a", INTS), ("m", INT), ("k", INT)], "7 <= a[i] <= 7\n1 <= m, k <= a.length", json!([[7, 7, 7, 7, 7, 7], 1, 4]))]
#[case::only_the_first_scalar_is_large(&[("a", INTS), ("m", INT), ("k", INT)], "7 <= a[i] <= 7\n1 <= m, k <= a.length", json!([[7, 7, 7, 7, 7, 7], 4, 1]))]
#[case::a_triangle(&[("a", Shape::ROWS)], "a[i].length == i + 1\n0 <= a[i][j] <= 9", json!([[[0], [0, 0], [0, 0, 0]]]))]
#[case::many_paths(&[("a", Shape::ROWS)], "0 <= a[i].length <= a.length\n0 <= a[i][j] < a.length", json!([[[1, 2], [2], []]]))]
fn some_large_input_is(#[case] parameters: Parameters, #[case] lines: &str, #[case] wanted: Value) {
    let text = format!("Constraints:\n1 <= a.length <= 1000\n{lines}");
    let constraints = reading(&text, parameters, wanted.clone()).constraints;
    let made = Arrangement::ALL.map(|it| constraints.large(&mut Rng::with_seed(7), it, 6));
    assert!(made.contains(&Some(input(wanted))), "{made:?}");
}

#[test]
fn a_token_is_a_word_or_an_integer() {
    let text = "Constraints:\n1 <= a.length <= 9\na[i] is \"+\", \"undo\", or an integer in the range [-50, 50].";
    let Reading { constraints, .. } = reading(text, &[("a", WORDS)], json!([["7", "+"]]));
    let is_legal = |token| constraints.broken_by(&input(json!([[token]]))).is_none();
    assert_eq!(["undo", "-50", "51", "07", "*"].map(is_legal), [true, true, false, false, false]);
    assert!(constraints.generate(&mut Rng::with_seed(8), Size::Small).is_some());
}

#[test]
fn a_promise_about_the_answer_is_listed_and_says_nothing_of_a_list() {
    let promise = "The answer is guaranteed to be unique.";
    let text = format!("{promise}\nConstraints:\n1 <= nums.length <= 9\n0 <= nums[i] <= 9");
    let Reading { notes, unread_promises, .. } = reading(&text, &[("nums", INTS)], json!([[1, 2]]));
    assert_eq!((notes, unread_promises), (vec![], vec![promise.to_owned()]));
}

#[test]
fn shrinking_stays_legal_and_ends_at_a_tiny_input() {
    let mut rng = Rng::with_seed(2);
    for sample in samples() {
        let constraints = sample.constraints();
        for _ in 0..10 {
            let mut input = constraints.generate(&mut rng, Size::Small).unwrap();
            loop {
                let mut candidates = Vec::from_iter(constraints.simplify(&input).take(30));
                for candidate in &candidates {
                    assert!((sample.is_legal)(candidate), "{candidate:?}");
                    assert!(weight(candidate) < weight(&input));
                }
                let Some(at) = rng.choice(0..candidates.len()) else { break };
                input = candidates.swap_remove(at);
            }
            assert!(size_of(&input) <= 4, "{input:?}");
            assert!(sample.simplest.is_null() || sample.simplest == json!(input.0), "{input:?}");
        }
    }
}

#[test]
fn changed_text_never_panics_and_gives_only_inputs_that_it_allows() {
    let pieces = [
        "",
        "0",
        "9999999999",
        "-",
        "^",
        "<",
        "(",
        "[",
        "]",
        "'",
        "\n",
        " n ",
        "*",
        "/ 0",
        "数",
        "1e999",
        ",",
    ];
    let mut rng = Rng::with_seed(3);
    for sample in samples() {
        for _ in 0..40 {
            let mut text = Vec::from_iter(sample.text.chars());
            for _ in 0..rng.usize(1..4) {
                let at = rng.usize(..text.len() - 2);
                text.splice(at..at + rng.usize(..3), pieces[rng.usize(..pieces.len())].chars());
            }
            let examples = [input(sample.example.clone())];
            let examples = &examples[..rng.usize(..=1)];
            let Ok(Some(Reading { constraints, .. })) =
                try_read(&String::from_iter(text), sample.parameters, examples)
            else {
                continue;
            };
            let made = [
                constraints.generate(&mut rng, Size::Small),
                constraints.large(&mut rng, Arrangement::RANDOM, 50),
            ];
            for input in made.iter().flatten() {
                assert!(
                    constraints
                        .simplify(input)
                        .take(3)
                        .all(|it| constraints.broken_by(&it).is_none())
                );
            }
        }
    }
}

#[rstest]
#[case::caret("1 <= k <= 5 * 10^4")]
#[case::raised("* 1 ≤ k ≤ 5 × 10⁴")]
#[case::python("# 1 <= k <= 5 * 10**4")]
#[case::html(" * \t<li><code>1 &lt;= k &lt;= 5 * 10<sup>4</sup></code></li>")]
#[case::markdown("// - `1 <= k <= 5 x 10^4`")]
#[case::browser("1 <= k <= 5 * 104")]
#[case::wrapped("// 1 <= k <= 5 *\n// 10^4")]
#[case::thousands("1 <= k <= 50,000")]
#[case::sentence("k is in the range [1, 5 * 10^4].")]
#[case::two_clauses("k > 0 and k <= 5e4")]
#[case::chinese("k 的范围是 [1, 5 * 104]")]
fn a_bound_is_read_in_each_form(#[case] line: &str) {
    let text = format!("**Constraints:**\n{line}\nFollow up: Use no memory.");
    let reading = reading(&text, &[("k", INT)], json!([7]));
    assert_eq!(reading.not_understood, [""; 0]);
    let is_legal =
        [0, 1, 50_000, 50_001].map(|k| reading.constraints.broken_by(&input(json!([k]))).is_none());
    assert_eq!(is_legal, [false, true, true, false]);
    assert_eq!(reading.constraints.largest_size(Arrangement::LARGE_SCALARS), Some(50_000));
}

#[test]
fn flat_powers_are_noted_and_only_read_where_no_power_has_a_sign() {
    let flat = reading("Constraints:\n-231 <= k <= 231 - 1", &[("k", INT)], json!([7]));
    assert_eq!(flat.notes, ["231 was read as 2^31"]);
    assert_eq!(flat.constraints.largest_size(Arrangement::LARGE_SCALARS), Some(i32::MAX as usize));
    let exact = reading("Constraints:\n-10^2 <= k <= 104", &[("k", INT)], json!([7]));
    assert_eq!(exact.constraints.largest_size(Arrangement::LARGE_SCALARS), Some(104));
}

#[rstest]
#[case::unknown_words("Exactly one pair has the sum k.")]
#[case::a_promise_about_the_answer("The answer fits in a 32-bit integer.")]
#[case::an_unknown_name("1 <= q <= 5")]
#[case::two_indices("nums[i] <= nums[j]")]
#[case::broken_by_the_example("nums is sorted in descending order.")]
#[case::a_longer_claim("All the values of nums are unique except one.")]
#[case::some_item("nums contains 1.")]
#[case::not_honoured("sum(nums[i]) == 654321")]
fn a_line_that_is_not_honoured_is_listed(#[case] line: &str) {
    let bounds = "2 <= nums.length <= 9\n-10^9 <= nums[i], k <= 10^9";
    let text = format!("Constraints:\n{bounds}\n{line}\nRelated Topics\nArray");
    assert_eq!(reading(&text, NUMS_AND_K, json!([[1, 654_320], 1])).not_understood, [line]);
}

#[rstest]
#[case::choices("nums[i] is 1, 3, or 2^31 - 1.", json!([1, 2]))]
#[case::twice("Each element of nums appears once or twice.", json!([1, 1, 1]))]
#[case::rotated("nums is an ascending array that is possibly rotated.", json!([2, 1, 3]))]
#[case::neighbours("nums[i] < nums[i + 1] for all valid i.", json!([1, 1]))]
#[case::multiple("nums.length is a multiple of 2.", json!([1]))]
#[case::sum("The sum of nums does not exceed 20.", json!([9, 9, 9]))]
#[case::chinese("nums 按 非递减顺序 排列", json!([3, 1]))]
fn a_sentence_is_named_by_an_input_that_breaks_it(#[case] line: &str, #[case] nums: Value) {
    let text = format!("Constraints:\n1 <= nums.length <= 9\n1 <= nums[i] <= 9\n{line}");
    let Reading { constraints, .. } = reading(&text, &[("nums", INTS)], json!([[1, 3]]));
    assert_eq!(constraints.broken_by(&input(json!([nums]))).as_deref(), Some(line));
}

#[test]
fn a_symmetric_grid_is_not_taken_for_any_grid() {
    let lines = ["grid[i][j] == grid[j][i]", "grid[i][i] is 0."];
    let text = format!("Constraints:\n{}", lines.join("\n"));
    let constraints = reading(&text, &[("grid", Shape::ROWS)], json!([[[0]]])).constraints;
    let grids = [json!([[0, 1], [2, 0]]), json!([[0, 1], [1, 1]]), json!([[0, 1], [1, 0]])];
    let broken = grids.map(|grid| constraints.broken_by(&Input(vec![grid])));
    assert_eq!(broken, [Some(lines[0].into()), Some(lines[1].into()), None]);
}

#[test]
fn the_edges_of_an_adjacency_list_are_its_items() {
    let line = "The number of edges in the graph is in the range [1, 2].";
    let text = format!("Constraints:\n1 <= graph.length <= 9\n{line}");
    let Reading { constraints, .. } = reading(&text, &[("graph", Shape::ROWS)], json!([[[1], []]]));
    let graphs = [json!([[]]), json!([[1], [], []]), json!([[0, 1], [0]])];
    let is_legal = graphs.map(|graph| constraints.broken_by(&Input(vec![graph])).is_none());
    assert_eq!(is_legal, [false, true, false]);
}

#[test]
fn a_valid_formula_is_often_an_example_with_other_numbers() {
    let text = "Constraints:\n1 <= s.length <= 30\ns consists of lowercase letters, digits, and square brackets '[]'.\ns is a valid formula.";
    let Reading { constraints, not_understood, .. } =
        reading(text, &[("s", Shape::Text)], json!(["3[a]"]));
    assert_eq!(not_understood, ["s is a valid formula."]);
    let mut rng = Rng::with_seed(9);
    let inputs = (0..200).filter_map(|_| constraints.generate(&mut rng, Size::Small));
    let counts = inputs.filter_map(|input| input.text(0).strip_suffix("[a]")?.parse::<u8>().ok());
    assert!(counts.filter(|&count| count >= 10).count() > 10);
}

#[test]
fn an_early_long_input_is_a_deep_tree_that_branches_at_its_end() {
    let text = "Constraints:\nThe number of nodes in the tree is in the range [1, 3000].\n0 <= Node.val <= 9";
    let constraints = reading(text, &[("root", Shape::Tree)], json!([[1]])).constraints;
    let input =
        crate::problem::Inputs::large(&constraints, &mut Rng::with_seed(10), 3, 300).unwrap();
    let nodes = tree::Tree::from_levels(items(&input.0[0])).nodes;
    let first_fork = nodes.iter().position(|node| !node.children.contains(&None));
    assert!((149..200).contains(&first_fork.unwrap()), "{first_fork:?}");
}

#[rstest]
#[case::one_line("9 <= k <= 3", &["9 <= k <= 3"])]
#[case::through_a_length("k <= nums.length\n0 <= nums[i] <= 5\nk >= 200", &["1 <= nums.length <= 99", "k <= nums.length", "k >= 200"])]
#[case::a_circle("k < nums[i]\nnums[i] <= k", &["k < nums[i]", "nums[i] <= k"])]
fn a_contradiction_names_its_lines(#[case] lines: &str, #[case] named: &[&str]) {
    let text = format!("Constraints:\n1 <= nums.length <= 99\n{lines}");
    let error = try_read(&text, NUMS_AND_K, &[input(json!([[1], 1]))]).err().unwrap().to_string();
    assert_eq!(Vec::from_iter(error.lines().skip(1).map(str::trim)), named);
}

#[test]
fn huge_sizes_are_capped_or_refused() {
    let Reading { constraints, .. } =
        reading("Constraints:\n1 <= nums.length <= 10^9", NUMS_AND_K, json!([[1], 1]));
    assert_eq!(constraints.largest_size(Arrangement::RANDOM), Some(1_000_000));
    assert!(constraints.is_size_capped(Arrangement::RANDOM));
    let error = try_read("Constraints:\nnums.length == 10^9", NUMS_AND_K, &[]).err().unwrap();
    assert!(error.to_string().contains("too large to test"), "{error}");
    let absurd = format!("Constraints:\nk <= 9^9^9^9\n{}k <= 1", "(".repeat(100_000));
    assert_eq!(reading(&absurd, NUMS_AND_K, json!([[1], 1])).not_understood.len(), 2);
}

#[test]
fn comments_without_the_section_give_no_reading() {
    assert!(try_read("Add the numbers.\n1 <= k <= 5", NUMS_AND_K, &[]).unwrap().is_none());
}

#[test]
fn the_examples_decide_what_is_left_open_but_make_nothing_illegal() {
    let text = "You get a sorted list nums.\nConstraints:\n1 <= nums.length <= 50";
    let Reading { constraints, notes, .. } = reading(text, &[("nums", INTS)], json!([[3, 4, 7]]));
    assert_eq!(
        notes,
        [
            "nums is sorted, as in the statement and the examples",
            "the range of nums[i] was taken from the examples"
        ]
    );
    let mut rng = Rng::with_seed(4);
    for _ in 0..50 {
        let nums = ints(&constraints.generate(&mut rng, Size::Small).unwrap().0[0]);
        assert!(nums.is_sorted() && all_in(&nums, 3..=7), "{nums:?}");
    }
    assert_eq!(constraints.broken_by(&input(json!([[99, 1]]))), None);
}

#[test]
fn small_inputs_have_ties_bounds_and_mostly_small_arguments() {
    let text = "Constraints:\n1 <= nums.length <= 10^5\n-10^9 <= nums[i] <= 10^9\n1 <= k <= 10^9";
    let (constraints, mut rng) =
        (reading(text, NUMS_AND_K, json!([[1], 1])).constraints, Rng::with_seed(5));
    let inputs =
        Vec::from_iter((0..500).filter_map(|_| constraints.generate(&mut rng, Size::Small)));
    let count = |test: &dyn Fn(Vec<i64>, i64) -> bool| {
        inputs.iter().filter(|it| test(ints(&it.0[0]), it.int(1))).count()
    };
    assert_eq!(count(&|nums, _| nums.len() <= 8), 500);
    assert!(count(&|nums, _| !is_distinct(nums)) > 200);
    assert!(count(&|_, k| k <= 200) > 450);
    for value in [-1_000_000_000, -1, 0, 1_000_000_000] {
        assert!(count(&|nums, _| nums.contains(&value)) > 15, "{value}");
    }
}

#[test]
fn a_tree_can_be_one_long_path() {
    let text = "Constraints:\nThe number of nodes in the tree is in the range [0, 10^4].\n0 <= Node.val <= 9";
    let constraints = reading(text, &[("root", Shape::Tree)], json!([[1]])).constraints;
    let input = constraints.large(&mut Rng::with_seed(6), Arrangement::PATH, 10_000).unwrap();
    let tree = tree::Tree::from_levels(items(&input.0[0]));
    assert_eq!(tree.nodes.len(), 10_000);
    assert!(tree.nodes.iter().all(|node| node.children.contains(&None)));
}
