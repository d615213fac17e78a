//! Making the input of a search simpler by removing items from its lists.

use serde_json::Value;

use super::SimplerInputs;
use crate::model::Input;
use crate::model::value::items;

/// The input with some items removed, in turn with the problem's own ideas.
pub fn besides<'a>(own: SimplerInputs<'a>, input: &'a Input) -> SimplerInputs<'a> {
    let (removals, to_beat) = (Box::new(without_items(&input.0, false).map(Input)), weight(input));
    Box::new(interleave(removals, own).filter(move |simpler| weight(simpler) < to_beat))
}

/// On a large input, one kind of candidate alone could use up all the work.
fn interleave<'a>(
    mut one: SimplerInputs<'a>,
    mut other: SimplerInputs<'a>,
) -> impl Iterator<Item = Input> + 'a {
    std::iter::from_fn(move || {
        std::mem::swap(&mut one, &mut other);
        other.next().or_else(|| one.next())
    })
}

/// Every step of shrinking lowers this value, so shrinking always ends.
fn weight(input: &Input) -> (usize, usize, String) {
    let text: String = input.0.iter().map(Value::to_string).collect();
    (input.first_list_size(), text.len(), text)
}

/// The list with some consecutive items removed from it, or from a list inside it. The largest
/// removals come first.
fn without_items(list: &[Value], may_shorten: bool) -> Box<dyn Iterator<Item = Vec<Value>> + '_> {
    let runs = std::iter::successors(Some(list.len()), |run| Some(run / 2))
        .take_while(move |&run| may_shorten && run > 0);
    let shorter = runs.flat_map(move |run| {
        let without = move |at: usize| [&list[..at], &list[list.len().min(at + run)..]].concat();
        (0..list.len()).step_by(run).map(without)
    });
    let within = list.iter().enumerate().flat_map(move |(at, item)| {
        let with =
            move |inner: Vec<Value>| [&list[..at], &[inner.into()], &list[at + 1..]].concat();
        without_items(items(item), true).map(with)
    });
    Box::new(shorter.chain(within))
}
