//! Comparing the names that people type.

use super::clip;

/// The form in which names are compared, so that `beginWord`, `begin_word` and `BEGIN-WORD` are
/// equal.
pub fn normalise_name(name: &str) -> String {
    name.chars().filter(|letter| !"_- ".contains(*letter)).flat_map(char::to_lowercase).collect()
}

/// The known name of which this could be a typo or a short form.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = normalise_name(&clip(name, 40));
    let distance = |known: &&str| strsim::damerau_levenshtein(&name, &normalise_name(known));
    let is_near = |known: &&str| {
        distance(known) <= name.chars().count().div_ceil(4)
            || name.len() > 3 && normalise_name(known).contains(&name)
    };
    known.into_iter().filter(is_near).min_by_key(distance)
}
