//! What the prose promises: that a list is sorted, for example, or that its edges form a tree.
//!
//! A promise is kept if the prose has its word and every example has its property. One promise too
//! many only makes fewer inputs, while one too few can blame a right solution.

use super::{Context, Guess};
use crate::constraints::Rule;
use crate::constraints::expression::{Expression, Relation};
use crate::constraints::fact::{Distinct, Fact, Key, Order};
use crate::constraints::graph::{Nodes, ends};
use crate::constraints::place::{Place, Quantity, is_number};
use crate::model::Shape;
use crate::model::value::items;
use crate::text::{clip, printable};

struct Promise {
    /// The words that name it, separated by `|`.
    words: &'static str,
    property: &'static str,
    /// The facts for a parameter, if it can have this property.
    facts: fn(Place, &Context) -> Option<Vec<Fact>>,
}

const PROMISES: &[Promise] = &[
    Promise {
        words: "sorted|ascending|non-decreasing|increasing order|升序|有序|递增|非递减|排序",
        property: "is sorted",
        facts: sorted,
    },
    Promise {
        words: "strictly increasing|distinct|unique|duplicate|permutation|不同|不相同|唯一|重复|排列",
        property: "has no repeated item",
        facts: distinct,
    },
    Promise { words: "permutation|排列", property: "is a permutation", facts: permutation },
    Promise {
        words: "search tree|bst|搜索树",
        property: "is a binary search tree",
        facts: search_tree,
    },
    Promise {
        words: "complete binary|完全二叉树",
        property: "is a complete tree",
        facts: |place, context| is_tree(place, context).then(|| vec![Fact::CompleteTree(place)]),
    },
    Promise { words: "square|n x n|正方形|方阵", property: "is square", facts: square },
    Promise { words: "tree|树", property: "is a tree", facts: tree },
    Promise {
        words: "connected graph|connected undirected|connected, undirected|connected weighted|is connected|连通图",
        property: "is a connected graph",
        facts: connected,
    },
    Promise { words: "acyclic|无环", property: "has no cycle", facts: acyclic },
    Promise {
        words: "same length|equal length|same size|of length n|of size n|长度相同|长度相等|长度为 n|等长",
        property: "has the same length as another argument",
        facts: same_length,
    },
];

pub fn find(context: &Context, rules: &[Rule]) -> Vec<Guess> {
    let prose = context.prose.to_lowercase();
    // What follows "return" describes the answer.
    let given = prose.split_inclusive('.').map(|sentence| {
        let end = ["return", "返回"].iter().filter_map(|word| sentence.find(word)).min();
        &sentence[..end.unwrap_or(sentence.len())]
    });
    // So does "the answer is unique".
    let is_about_the_answer = |sentence: &&str| {
        ["answer", "solution", "result", "答案"].iter().any(|word| sentence.contains(word))
            && named_lists(sentence, context).is_empty()
    };
    let sentences = Vec::from_iter(given.filter(|sentence| !is_about_the_answer(sentence)));

    let mut known = Vec::from_iter(rules.iter().map(|rule| rule.fact.clone()));
    let mut guesses = Vec::new();
    for promise in PROMISES {
        for place in subjects(promise, &sentences, context) {
            let Some(facts) =
                (promise.facts)(place, context).filter(|facts| are_shown(facts, context))
            else {
                continue;
            };
            if !facts.iter().all(|fact| known.contains(fact)) {
                known.extend(facts.clone());
                let name = context.names.describe(place);
                let note =
                    format!("{name} {}, as in the statement and the examples", promise.property);
                guesses.push(Guess { facts, note: Some(note) });
            }
        }
    }
    let quiet = [
        undirected_edges(&prose, &known, context),
        rooted_trees(&prose, &known),
        grid_size(context).unwrap_or_default(),
    ];
    let quiet = quiet.into_iter().flatten().filter(|fact| fact.holds_in_all(context.examples));
    guesses.push(Guess { facts: quiet.collect(), note: None });
    guesses
}

/// The lists that are named in a sentence with the promise's word. If it names none, any may be meant.
fn subjects(promise: &Promise, sentences: &[&str], context: &Context) -> Vec<Place> {
    let has_word = |sentence: &&&str| promise.words.split('|').any(|word| sentence.contains(word));
    let named = Vec::from_iter(
        sentences.iter().filter(has_word).map(|sentence| named_lists(sentence, context)),
    );
    let is_meant =
        |place: &Place| named.iter().any(|lists| lists.is_empty() || lists.contains(place));
    (0..context.shapes.len()).map(Place::of).filter(is_meant).collect()
}

fn named_lists(sentence: &str, context: &Context) -> Vec<Place> {
    let words = sentence.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let places = words.filter_map(|word| context.names.parameter(word));
    places
        .filter(|&place| Quantity::at(place, context.shapes).is_some_and(Quantity::is_length))
        .collect()
}

/// The sentences of the prose that promise what no rule says.
pub fn unread(context: &Context, rules: &[Rule]) -> Vec<String> {
    const SIGNS: &str = "guaranteed|may assume|can assume|generated such|generated so|always valid|input represents|保证|假设";
    let is_sorted = |place: &Place| {
        rules.iter().any(
            |rule| matches!(rule.fact, Fact::Sorted { list, .. } if list.parameter == place.parameter),
        )
    };
    let is_unread = |sentence: &&str| {
        let is_given_sorted = sentence.contains("given")
            && sentence.contains("sorted in")
            && !sentence.contains("return");
        SIGNS.split('|').any(|words| sentence.contains(words))
            || is_given_sorted && !named_lists(sentence, context).iter().all(is_sorted)
    };
    let sentences = context.prose.split_inclusive(". ").filter(is_unread);
    sentences.map(|sentence| printable(&clip(sentence.trim(), 200))).collect()
}

fn are_shown(facts: &[Fact], context: &Context) -> bool {
    facts.iter().all(|fact| fact.holds_in_all(context.examples))
}

fn is_tree(place: Place, context: &Context) -> bool {
    place.shape(context.shapes) == Some(Shape::Tree)
}

/// Some example has a list here that is long enough to show a property.
fn has_long_list(place: Place, context: &Context) -> bool {
    context
        .examples
        .iter()
        .flat_map(|example| place.values(example))
        .any(|list| items(list).len() > 1)
}

fn sorted(place: Place, context: &Context) -> Option<Vec<Fact>> {
    let is_rotated = ["rotated", "旋转"].iter().any(|word| context.prose.contains(word));
    let orders = [Order::Rotated, Order::Ascending, Order::Descending]
        .into_iter()
        .skip(usize::from(!is_rotated));
    let lists = [place, place.each()]
        .into_iter()
        .filter(|&list| has_long_list(list, context) && !is_tree(list, context));
    let facts = lists.filter_map(|list| {
        let mut facts = orders.clone().map(|order| Fact::Sorted { list, column: None, order });
        facts.find(|fact| fact.holds_in_all(context.examples))
    });
    let mut facts = Vec::from_iter(facts);
    if facts.len() == 2
        && Fact::SortedColumns(place).holds_in_all(context.examples)
        && context.prose.contains("column")
    {
        facts.push(Fact::SortedColumns(place));
    }
    (!facts.is_empty()).then_some(facts)
}

fn distinct(place: Place, context: &Context) -> Option<Vec<Fact>> {
    if place.shape(context.shapes)? == Shape::Text {
        let is_named = ["distinct char", "unique char", "distinct letters"]
            .iter()
            .any(|words| context.prose.contains(words));
        return is_named.then(|| vec![Fact::DistinctLetters(place)]);
    }
    let cells = Fact::Distinct(Distinct {
        items: place.leaves(context.shapes),
        within: place,
        key: Key::Whole,
        most: 1,
    });
    let means_cells = !is_edge_list(place, context) && cells.holds_in_all(context.examples);
    has_long_list(place, context)
        .then(|| vec![if means_cells { cells } else { Fact::distinct(place, Key::Whole) }])
}

fn permutation(place: Place, context: &Context) -> Option<Vec<Fact>> {
    let length = Expression::from(Quantity::at(place, context.shapes)?);
    let item = Quantity::at(place.each(), context.shapes).filter(|item| !item.is_length())?;
    let from = |first: f64| {
        Some(Fact::between(first.into(), item.into(), length.clone().plus(first - 1.0)?))
    };
    let facts = [0.0, 1.0].into_iter().filter_map(from).find(|facts| are_shown(facts, context))?;
    Some([facts, vec![Fact::distinct(place, Key::Whole)]].concat())
}

fn square(place: Place, context: &Context) -> Option<Vec<Fact>> {
    // An "m x n grid of square cells" is not square.
    if context.names.grid_size(context.prose).is_some_and(|(_, rows, columns)| rows != columns) {
        return None;
    }
    let rows = Quantity::at(place.each(), context.shapes).filter(|rows| rows.is_length())?;
    Some(vec![Fact::compares(rows, Relation::Equal, Quantity::at(place, context.shapes)?)])
}

fn same_length(place: Place, context: &Context) -> Option<Vec<Fact>> {
    let length = |place| Quantity::at(place, context.shapes).filter(|length| length.is_length());
    let own = length(place)?;
    let earlier = (0..place.parameter).filter_map(|other| length(Place::of(other)));
    let mut facts = earlier.map(|other| vec![Fact::compares(other, Relation::Equal, own)]);
    facts.find(|facts| are_shown(facts, context))
}

/// "An m x n grid", where `m` and `n` may be arguments.
fn grid_size(context: &Context) -> Option<Vec<Fact>> {
    let (grid, rows, columns) = context.names.grid_size(context.prose)?;
    let side = |place, name| {
        Some(Fact::compares(
            Quantity::at(place, context.shapes)?,
            Relation::Equal,
            context.names.number(name)?,
        ))
    };
    Some(vec![side(grid, rows)?, side(grid.each(), columns)?])
        .filter(|facts| are_shown(facts, context))
}

/// In a graph, `[1,2]` and `[2,1]` may be the same edge.
fn undirected_edges(prose: &str, facts: &[Fact], context: &Context) -> Vec<Fact> {
    let is_graph = ["undirected", "bidirectional", "bi-directional", "two-way", "无向", "双向"]
        .iter()
        .any(|word| prose.contains(word));
    let lists = facts.iter().filter_map(|fact| match fact {
        Fact::Distinct(Distinct { items, within, key: Key::Columns(_) | Key::Whole, most: 1 })
            if is_graph && items.depth() == 1 =>
        {
            Some(*within)
        }
        Fact::Acyclic(edges) => Some(*edges),
        _ => None,
    });
    lists
        .filter(|&list| is_edge_list(list, context))
        .map(|edges| Fact::distinct(edges, Key::UndirectedEdge))
        .collect()
}

/// If each edge leads from a parent to its child, no node is the second of two edges.
fn rooted_trees(prose: &str, facts: &[Fact]) -> Vec<Fact> {
    let edges = facts
        .iter()
        .filter_map(|fact| if let Fact::Connected(edges, _) = fact { Some(*edges) } else { None });
    let has_parents = prose.contains("parent") || prose.contains('父');
    let child = |edges: Place| Distinct {
        items: edges.each().at(1),
        within: edges,
        key: Key::Whole,
        most: 1,
    };
    edges.filter(|_| has_parents).map(child).map(Fact::Distinct).collect()
}

/// A search tree has no repeated value, unless an example has one.
pub fn search_tree(tree: Place, context: &Context) -> Option<Vec<Fact>> {
    let distinct =
        Some(Fact::distinct(tree, Key::Whole)).filter(|fact| fact.holds_in_all(context.examples));
    is_tree(tree, context).then(|| [Fact::SearchTree(tree)].into_iter().chain(distinct).collect())
}

/// Its rows are two nodes, and perhaps a weight or two.
pub fn is_edge_list(place: Place, context: &Context) -> bool {
    let rows = context.examples.iter().flat_map(|example| place.each().values(example));
    let widths = Vec::from_iter(rows.map(|row| items(row).len()));
    place.depth() == 0
        && place.each().each().shape(context.shapes).is_some_and(is_number)
        && widths.iter().all(|width| (2..=4).contains(width) && *width == widths[0])
}

pub fn edge_list(context: &Context) -> Option<Place> {
    (0..context.shapes.len()).map(Place::of).find(|&place| is_edge_list(place, context))
}

pub fn tree(edges: Place, context: &Context) -> Option<Vec<Fact>> {
    spanning(edges, context, Relation::Equal)
}

pub fn connected(edges: Place, context: &Context) -> Option<Vec<Fact>> {
    spanning(edges, context, Relation::AtMost)
}

/// The edges join all the nodes, and `nodes - 1` has this relation to the number of edges.
fn spanning(edges: Place, context: &Context, relation: Relation) -> Option<Vec<Fact>> {
    let length = Quantity::at(edges, context.shapes).filter(|_| is_edge_list(edges, context))?;
    let rows = context.examples.iter().flat_map(|example| edges.each().values(example));
    let first = rows.flat_map(ends).min().unwrap_or(0).clamp(0, 1);
    let of_tree = Expression::from(length).plus(1.0).filter(|_| relation == Relation::Equal);
    let arguments =
        (0..context.shapes.len()).filter_map(|at| Quantity::at(Place::of(at), context.shapes));
    let arguments = arguments.filter(|it| it.place != edges).map(Expression::from);
    let counts = context.names.number("n").into_iter().chain(arguments).chain(of_tree);

    let facts_for = |count: Expression| {
        let last = count.clone().plus(first as f64 - 1.0)?;
        let mut facts = vec![Fact::compares(count.clone().plus(-1.0)?, relation, length)];
        for column in [0, 1] {
            let node = Quantity::at(edges.each().at(column), context.shapes)?;
            facts.extend(Fact::between((first as f64).into(), node.into(), last.clone()));
        }
        facts.push(Fact::Connected(edges, Nodes { first, count }));
        Some(facts)
    };
    counts.filter_map(facts_for).find(|facts| are_shown(facts, context))
}

/// An undirected graph without cycles is a forest, which is not made.
pub fn acyclic(edges: Place, context: &Context) -> Option<Vec<Fact>> {
    let is_directed = !context.prose.contains("undirected") && !context.prose.contains("无向");
    (is_directed && is_edge_list(edges, context))
        .then_some(vec![no_loops(edges, context)?, Fact::Acyclic(edges)])
}

pub fn no_loops(edges: Place, context: &Context) -> Option<Fact> {
    let [from, to] = [0, 1].map(|column| Quantity::at(edges.each().at(column), context.shapes));
    Some(Fact::compares(from?, Relation::Differs, to?))
}
