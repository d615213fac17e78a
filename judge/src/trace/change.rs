//! Describing how a value changed. This works on the printed text, so it serves every language.

use std::collections::HashMap;

use super::Change;

/// A value of up to this many characters is shown whole.
const MAX_WHOLE_LENGTH: usize = 44;
/// If more items than this differ in a list that keeps its length, it is a new list.
const MAX_CHANGED_ITEMS: usize = 3;

impl Change {
    /// A short value is shown whole. For a long collection, only the difference is shown.
    pub fn describe(&self) -> String {
        if self.is_short() {
            format!("{} = {}", self.name, self.new)
        } else {
            self.describe_briefly()
        }
    }

    pub fn is_short(&self) -> bool {
        self.new.chars().count() <= MAX_WHOLE_LENGTH
    }

    /// For any collection, only the difference is shown.
    pub fn describe_briefly(&self) -> String {
        let Change { name, old, new } = self;
        old.as_ref()
            .and_then(|old| difference(name, old, new))
            .unwrap_or_else(|| format!("{name} = {new}"))
    }

    /// Whether a collection keeps its size, and has another item.
    pub fn is_in_place(&self) -> bool {
        self.old.is_some() && is_collection(&self.new) && !self.is_resize()
    }

    /// Whether a collection has gained or lost items.
    pub fn is_resize(&self) -> bool {
        self.sizes().is_some_and(|(old, new)| old != new)
    }

    pub fn is_removal(&self) -> bool {
        self.sizes().is_some_and(|(old, new)| old > new)
    }

    fn sizes(&self) -> Option<(usize, usize)> {
        Some((items(self.old.as_ref()?)?.len(), items(&self.new)?.len()))
    }
}

pub fn have_same_items(old: &str, new: &str) -> bool {
    items(old)
        .zip(items(new))
        .is_some_and(|(old, new)| old.len() == new.len() && missing_from(&old, &new).is_empty())
}

pub fn is_collection(value: &str) -> bool {
    items(value).is_some()
}

/// Whether the printer has left out a part of this value.
pub fn is_cut(value: &str) -> bool {
    value.contains('…')
}

fn difference(name: &str, old: &str, new: &str) -> Option<String> {
    let is_list = new.find(['[', '{']).is_some_and(|at| new[at..].starts_with('['));
    let is_too_long = is_cut(old) || is_cut(new);
    let (mut old, mut new) = (items(old)?, items(new)?);
    if is_too_long {
        // Only the items that both values show whole can be compared.
        let whole = |items: &[&str]| items.iter().take_while(|item| !is_cut(item)).count();
        let comparable = whole(&old).min(whole(&new));
        old.truncate(comparable);
        new.truncate(comparable);
    }
    if old.len() == new.len() {
        let changed = Vec::from_iter((0..new.len()).filter(|&at| old[at] != new[at]));
        let describe = |&at: &usize| changed_item(name, is_list.then_some(at), old[at], new[at]);
        if (1..=MAX_CHANGED_ITEMS).contains(&changed.len())
            && let Some(changes) = changed.iter().map(describe).collect::<Option<Vec<_>>>()
        {
            return Some(changes.join("   "));
        }
    }
    // In a cut value, an item that only moves into or out of view must not look added or removed.
    if is_too_long {
        return Some(format!("{name} changed, and is too long to compare"));
    }
    let (added, removed) = (missing_from(&old, &new), missing_from(&new, &old));
    let is_replaced = !old.is_empty() && added.len() == new.len();
    let is_only_reordered = added.is_empty() && removed.is_empty();
    let list = |sign, items: &[&str]| {
        if items.is_empty() { String::new() } else { format!(" {sign} {}", items.join(", ")) }
    };
    (!is_replaced && !is_only_reordered)
        .then(|| format!("{name}{}{}", list('+', &added), list('-', &removed)))
}

/// One item of a list, one entry of a map, or one field. Only in a list does a position mean anything.
fn changed_item(name: &str, index: Option<usize>, old: &str, new: &str) -> Option<String> {
    let (name, old, new) = match (entry(old), entry(new)) {
        (Some((old_key, old)), Some((key, new))) if old_key == key => {
            (format!("{name}[{key}]"), old, new)
        }
        _ => (format!("{name}[{}]", index?), old, new),
    };
    let inner = if new.len() > MAX_WHOLE_LENGTH / 4 { difference(&name, old, new) } else { None };
    Some(inner.unwrap_or_else(|| format!("{name} = {new}")))
}

/// The items of `list` that `other` does not have. An item that is there twice counts twice.
fn missing_from<'a>(other: &[&str], list: &[&'a str]) -> Vec<&'a str> {
    let mut counts: HashMap<&str, isize> = HashMap::new();
    other.iter().for_each(|item| *counts.entry(item).or_default() += 1);
    let is_missing = |item: &&'a str| {
        let count = counts.entry(item).or_default();
        *count -= 1;
        *count < 0
    };
    list.iter().copied().filter(is_missing).collect()
}

/// The items of a collection, such as `[1, 2]`, `deque([1, 2])` or `Set(2) { 1, 2 }`.
fn items(value: &str) -> Option<Vec<&str>> {
    if value.trim_start_matches('b').starts_with(['"', '\'']) {
        return None;
    }
    let opening =
        if value.starts_with('(') { 0 } else { value.find(['[', '{']).or(value.find('('))? };
    let (inside, mut items, mut start) = (&value[opening + 1..], Vec::new(), 0);
    for (end, letter) in top_level(inside).filter(|(_, letter)| ",)]}".contains(*letter)) {
        items.push(inside[start..end].trim());
        start = end + 1;
        if letter != ',' {
            items.retain(|item| !item.is_empty());
            return Some(items);
        }
    }
    // The value was cut before its closing bracket.
    items.push("…");
    Some(items)
}

/// The key and the value of `key: value`, `key=value` or `key => value`.
fn entry(item: &str) -> Option<(&str, &str)> {
    let (at, _) = top_level(item).find(|(_, letter)| ":=".contains(*letter))?;
    Some((item[..at].trim(), item[at + 1..].trim_start_matches(['>', ' '])))
}

/// The characters that are outside all quotes and brackets, with their positions.
fn top_level(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    text.char_indices().filter(move |&(_, letter)| {
        let is_outside = depth == 0 && quote.is_none();
        match (quote, letter) {
            (Some(_), _) if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) if letter == open => quote = None,
            (None, '"' | '\'') => quote = Some(letter),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            _ => {}
        }
        is_outside
    })
}

#[cfg(test)]
#[rstest::rstest]
#[case::short("[1]", "[1, 2]", "x = [1, 2]")]
#[case::queue("deque([('a,b', 1), §])", "deque([§, ('c]', 2)])", "x + ('c]', 2) - ('a,b', 1)")]
#[case::set("Set(4) { §, 'a' }", "Set(5) { 'b', §, 'a' }", "x + 'b'")]
#[case::twice("[§, 7]", "[§, 7, 7]", "x + 7")]
#[case::grid("[[§], [0, 0, 0, 0, 0]]", "[[§], [0, 0, 3, 0, 0]]", "x[1][2] = 3")]
#[case::map("{a=[§], b=1}", "{a=[§, 9], b=1}", "x[a] + 9")]
#[case::cut_map(
    "{1=[§], 3=[7], 4=[8], …}",
    "{1=[§], 2=[9], 3=[7], …}",
    "x changed, and is too long to compare"
)]
#[case::cut_list("[1, §, …]", "[2, §, …]", "x[0] = 2")]
#[case::one_for_another_in_a_set("{§, 1}", "{§, 2}", "x + 2 - 1")]
#[case::cut("[1, §, …]", "[§, 2, …]", "x changed, and is too long to compare")]
fn a_long_value_shows_what_changed(
    #[case] old: &str,
    #[case] new: &str,
    #[case] description: &str,
) {
    let [old, new] = [old, new]
        .map(|value| value.replace('§', "1000000001, 1000000002, 1000000003, 1000000004"));
    assert_eq!(Change { name: "x".into(), old: Some(old), new }.describe(), description);
}
