//! The kinds of node, and how LeetCode writes each.

use std::fmt;

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::Shape;
use super::value::{ints, items, quote};

/// The value of a node that is named by its value, if there is none. `null` would mean "no answer".
pub const NO_NODE: &str = "no node";
pub const NO_CYCLE: &str = "no cycle";
pub const CYCLE_AT: &str = "tail connects to node index ";
pub const END_OF_LEVEL: &str = "#";

/// Nodes of one class, which hold a value and links to each other.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Nodes {
    pub class: &'static str,
    /// The fields after `val`, in the order of LeetCode's constructor.
    pub links: &'static [&'static str],
    pub notation: Notation,
    /// `val` is a character, as in an expression tree. Only an input may have such nodes.
    pub holds_letter: bool,
    /// The answer is a deep copy, which has none of the input's nodes.
    pub must_be_new: bool,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Notation {
    /// `[1,null,2]`: after the root, the two children of each node in turn.
    Levels,
    /// `[1,#,2,3,#]`: each level, by following `next`. Only an answer is written so.
    LinkedLevels,
    /// `[1,null,2,3,null,4]`: after the root, the children of each node in turn, each time after a null.
    Children,
    /// `[1,2]`: a list.
    Chain,
    /// The same for a list whose last node leads back to the first.
    Ring,
    /// `[1,2,null,null,3]`: a list and its child lists. The nulls say which node has the child. Only an
    /// input is written so.
    Multilevel,
    /// `[[7,null],[13,0]]`: each value, and the index to which `random` points.
    Random,
    /// `[[2],[1]]`: the neighbours of the nodes with the values 1, 2 and so on.
    Neighbours,
    /// `5`: the node with this value, which is in an earlier argument.
    Value,
    /// `tail connects to node index 1`: a node of the input's list. Only an answer is written so.
    Index,
}

impl Nodes {
    pub const TREE: Nodes = Nodes::new("TreeNode", &["left", "right"], Notation::Levels);
    pub const LINKED: Nodes = Nodes::new("ListNode", &["next"], Notation::Chain);
    /// LeetCode has many classes named `Node`. This stands for one whose fields have not been read.
    pub const UNKNOWN: Nodes = Nodes::named_node(&[], Notation::Value);
    pub const NAMED_NODE: [Nodes; 9] = [
        Nodes::named_node(&["left", "right"], Notation::Levels),
        Nodes::named_node(&["left", "right", "next"], Notation::Levels),
        Nodes::named_node(&["left", "right", "parent"], Notation::Levels),
        Nodes::named_node(&["children"], Notation::Children),
        Nodes::named_node(&["next"], Notation::Ring),
        Nodes::named_node(&["prev", "next"], Notation::Chain),
        Nodes::named_node(&["prev", "next", "child"], Notation::Multilevel),
        Nodes::named_node(&["next", "random"], Notation::Random),
        Nodes::named_node(&["neighbors"], Notation::Neighbours),
    ];

    const fn new(class: &'static str, links: &'static [&'static str], notation: Notation) -> Nodes {
        Nodes { class, links, notation, holds_letter: false, must_be_new: false }
    }

    const fn named_node(links: &'static [&'static str], notation: Notation) -> Nodes {
        Nodes::new("Node", links, notation)
    }

    pub fn written_as(self, notation: Notation) -> Nodes {
        Nodes { notation, ..self }
    }

    /// This leaks a few bytes, so that every shape can be copied freely.
    pub fn shape(self) -> Shape {
        match self {
            Nodes::TREE => Shape::Tree,
            Nodes::LINKED => Shape::Linked,
            _ => Shape::Node(Box::leak(Box::new(self))),
        }
    }

    pub fn value(self) -> Shape {
        if self.holds_letter { Shape::Char } else { Shape::Int }
    }

    /// Whether this field holds a list of nodes, and not one.
    pub fn is_list(link: &str) -> bool {
        ["children", "neighbors"].contains(&link)
    }

    /// Whether a value names one node, and does not describe all.
    pub fn is_one_node(self) -> bool {
        matches!(self.notation, Notation::Value | Notation::Index)
    }

    /// Checks that `value` is in this notation, and rewrites it in the way that an answer is written.
    pub(super) fn conform(self, value: &mut Value, place: &dyn fmt::Display) -> Result<()> {
        let says = |start: &str| value.as_str().is_some_and(|text| text.starts_with(start));
        match self.notation {
            Notation::Value if value.is_null() || *value == NO_NODE => *value = NO_NODE.into(),
            Notation::Value => Shape::Int.conform(value, place)?,
            Notation::Index if says(CYCLE_AT) || says(NO_CYCLE) => {}
            Notation::Index => {
                bail!("{place} is {}, but must be `{CYCLE_AT}1` or `{NO_CYCLE}`", quote(value))
            }
            _ if value.is_null() => *value = Value::Array(Vec::new()),
            _ => match value {
                Value::Array(list) => self.conform_list(list, place)?,
                _ => bail!("{place} is {}, but must be a list in square brackets", quote(value)),
            },
        }
        Ok(())
    }

    fn conform_list(self, list: &mut Vec<Value>, place: &dyn fmt::Display) -> Result<()> {
        use Notation::{Children, Levels, Multilevel};
        let has_gaps = matches!(self.notation, Levels | Children | Multilevel);
        while has_gaps && list.last().is_some_and(Value::is_null) {
            list.pop();
        }
        let (length, mut nodes) = (list.len() as i64, 0);
        for (at, item) in list.iter_mut().enumerate() {
            let has_parent = match self.notation {
                Levels => at <= 2 * nodes,
                Children => at == 0 || item.is_null() || (1..=nodes).contains(&(at - nodes)),
                _ => true,
            };
            ensure!(has_parent, "{place}[{at}] has no parent in the tree");
            if !(has_gaps && item.is_null()) {
                self.conform_item(item, length, &format_args!("{place}[{at}]"))?;
                nodes += 1;
            }
        }
        Ok(())
    }

    /// `length` is that of the list which has the item.
    fn conform_item(self, item: &mut Value, length: i64, place: &dyn fmt::Display) -> Result<()> {
        match self.notation {
            Notation::LinkedLevels if *item == END_OF_LEVEL => {}
            Notation::Random => {
                let is_index =
                    |own: &Value| own.as_i64().is_some_and(|own| (0..length).contains(&own));
                ensure!(
                    matches!(items(item), [_, to] if to.is_null() || is_index(to)),
                    "{place} is {}, but must be a value and an index of the list, such as [7,0] or [7,null]",
                    quote(item)
                );
                Shape::Int.conform(&mut item[0], place)?;
            }
            Notation::Neighbours => {
                Shape::INTS.conform(item, place)?;
                let mut neighbours = ints(item);
                ensure!(
                    neighbours.iter().all(|own| (1..=length).contains(own)),
                    "{place} is {}, but the nodes are 1 to {length}",
                    quote(item)
                );
                // An answer is read with its neighbours sorted, because their order does not matter.
                if self.must_be_new {
                    neighbours.sort_unstable();
                    *item = neighbours.into();
                }
            }
            _ => self.value().conform(item, place)?,
        }
        Ok(())
    }
}

/// For a worker, as in `<TreeNode,left,right>`, `<Node,children[]>` and `<Node:char,left,right>`.
impl fmt::Display for Nodes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "<{}{}", self.class, if self.holds_letter { ":char" } else { "" })?;
        for link in self.links {
            write!(out, ",{link}{}", if Nodes::is_list(link) { "[]" } else { "" })?;
        }
        out.write_str(">")
    }
}
