//! The study list: the NeetCode 150 besides 127, with one folder for each problem.
//!
//! The library is public only for the `judge` command, which is released together with it.

mod declaration;
mod folders;
mod inputs;
mod json;
mod making;
mod nodes;
mod readme;
mod rules;
mod signature;

use std::sync::LazyLock;

use anyhow::{Context, Result};
use judge_core::case::store::STUDY_LIST;
use judge_core::constraints::Reading;
use judge_core::problem::{Checker, Listing, Problem};

use declaration::Declaration;
use folders::Folder;
use inputs::OwnInputs;
use readme::Readme;

/// In teaching order.
pub const TOPICS: [&str; 18] = [
    "Arrays & Hashing",
    "Two Pointers",
    "Sliding Window",
    "Stack",
    "Binary Search",
    "Linked List",
    "Trees",
    "Tries",
    "Heap / Priority Queue",
    "Backtracking",
    "Graphs",
    "Advanced Graphs",
    "1-D Dynamic Programming",
    "2-D Dynamic Programming",
    "Greedy",
    "Intervals",
    "Math & Geometry",
    "Bit Manipulation",
];

/// One problem of the list.
pub struct Entry {
    pub problem: Problem,
    pub topic: &'static str,
    pub difficulty: &'static str,
    pub readme: &'static str,
    pub rust: &'static str,
    pub python: &'static str,
    /// LeetCode's problems outside the list whose method has the same name and types.
    pub same_method: &'static [u32],
    /// Whether its rules check the promises in its README.
    pub checks_promises: bool,
    inputs: &'static OwnInputs,
}

/// In teaching order.
pub fn all() -> &'static [Entry] {
    static ALL: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let read = |folder: &&'static Folder| {
            Entry::read(folder).context(folder.name).expect("the tests read every README")
        };
        let mut entries = Vec::from_iter(folders::ALL.iter().map(read));
        entries.sort_by_key(|entry| {
            let topic = TOPICS.iter().position(|topic| *topic == entry.topic);
            (topic, entry.problem.listing.map(|listing| listing.difficulty))
        });
        entries
    });
    &ALL
}

pub fn find(id: &str) -> Option<&'static Entry> {
    all().iter().find(|entry| entry.problem.id == id)
}

impl Entry {
    fn read(folder: &'static Folder) -> Result<Entry> {
        let (readme, rules) = (Readme(folder.readme), &folder.rules);
        let heading = readme.heading().context("the first two lines are not as in the others")?;
        let declarations = Declaration::all_in(readme.0).map_err(anyhow::Error::msg)?;
        let declared = signature::of(&declarations)?;
        let signature = rules.signature.map_or(declared, |complete| complete(declared));
        let listing = Listing {
            package: format!("{STUDY_LIST}/{}", folder.name).leak(),
            chinese_title: heading.chinese_title,
            difficulty: heading.position,
            aim: Some(readme.time_to_aim_for().context("`Aim for O(…) time` is missing")?),
        };
        let inputs = &*Box::leak(Box::new(OwnInputs::new(readme, signature, rules)));
        Ok(Entry {
            problem: Problem {
                id: heading.number,
                title: heading.title,
                signature,
                checker: Checker::Known(rules.answers),
                inputs: Some(inputs),
                reference: Some(folder),
                lesson: None,
                listing: Some(Box::leak(Box::new(listing))),
            },
            topic: heading.topic,
            difficulty: heading.difficulty,
            readme: folder.readme,
            rust: folder.rust,
            python: folder.python,
            same_method: rules.same_method,
            checks_promises: rules.promise.is_some(),
            inputs,
        })
    }

    /// How its constraints were read. It is `None` if it has only promises.
    pub fn constraints(&self) -> Option<&'static Reading> {
        self.inputs.reading()
    }
}
