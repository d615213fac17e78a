//! The articles' algorithms, which make a new `String` for each candidate. `bench` compares with
//! them.
//!
//! `bench` compiles this file on its own. `VERSION` turns on one of the two pitfalls that are only slow.

use std::collections::{HashMap, HashSet, VecDeque};

const PLAIN: u8 = 0;
const CONCATENATES: u8 = 1;
const NEVER_STOPS: u8 = 2;

const LOWERCASE: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

fn neighbours<const VERSION: u8>(
    word: &str,
    letters: &[u8],
    dictionary: &HashSet<String>,
) -> Vec<String> {
    let mut found = Vec::new();
    let mut buffer = word.as_bytes().to_vec();
    for (position, own) in word.bytes().enumerate() {
        for &letter in letters.iter().filter(|&&letter| letter != own) {
            let candidate = if VERSION == CONCATENATES {
                word[..position].to_owned()
                    + &char::from(letter).to_string()
                    + &word[position + 1..]
            } else {
                buffer[position] = letter;
                String::from_utf8(buffer.clone()).unwrap_or_default()
            };
            if dictionary.contains(&candidate) {
                found.push(candidate);
            }
        }
        buffer[position] = own;
    }
    found
}

fn search<const VERSION: u8>(
    begin: String,
    end: String,
    list: Vec<String>,
    letters: &[u8],
) -> Vec<String> {
    if begin == end {
        return vec![begin];
    }
    let dictionary: HashSet<String> = list.into_iter().collect();
    if !dictionary.contains(&end) {
        return Vec::new();
    }
    let mut parents = HashMap::from([(begin.clone(), None)]);
    let mut queue = VecDeque::from([begin]);
    'search: while let Some(word) = queue.pop_front() {
        for next in neighbours::<VERSION>(&word, letters, &dictionary) {
            if !parents.contains_key(&next) {
                parents.insert(next.clone(), Some(word.clone()));
                if next == end && VERSION != NEVER_STOPS {
                    break 'search;
                }
                queue.push_back(next);
            }
        }
    }
    let last = parents.contains_key(&end).then_some(end);
    let mut ladder: Vec<String> =
        std::iter::successors(last, |word| parents[word].clone()).collect();
    ladder.reverse();
    ladder
}

fn one_ladder<const VERSION: u8>(begin: String, end: String, list: Vec<String>) -> Vec<String> {
    search::<VERSION>(begin, end, list, LOWERCASE)
}

fn ladder_length<const VERSION: u8>(begin: String, end: String, list: Vec<String>) -> i32 {
    search::<VERSION>(begin, end, list, LOWERCASE).len() as i32
}

fn mutations<const VERSION: u8>(start: String, end: String, bank: Vec<String>) -> i32 {
    search::<VERSION>(start, end, bank, b"ACGT").len() as i32 - 1
}

fn all_ladders<const VERSION: u8>(
    begin: String,
    end: String,
    list: Vec<String>,
) -> Vec<Vec<String>> {
    if begin == end || list.contains(&end) {
        all_ladders_to_any_end::<VERSION>(begin, end, list)
    } else {
        Vec::new()
    }
}

fn all_ladders_to_any_end<const VERSION: u8>(
    begin: String,
    end: String,
    list: Vec<String>,
) -> Vec<Vec<String>> {
    let dictionary: HashSet<String> =
        list.into_iter().chain([begin.clone(), end.clone()]).collect();
    let mut distances = HashMap::from([(end.clone(), 0)]);
    let mut queue = VecDeque::from([(end, 0)]);
    while let Some((word, distance)) = queue.pop_front() {
        for next in neighbours::<VERSION>(&word, LOWERCASE, &dictionary) {
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }

    let (mut ladders, mut path) = (Vec::new(), Vec::new());
    let mut pending = Vec::from_iter(distances.contains_key(&begin).then_some((begin, 0)));
    while let Some((word, depth)) = pending.pop() {
        let distance = distances[&word];
        let closer = neighbours::<VERSION>(&word, LOWERCASE, &dictionary)
            .into_iter()
            .filter(|next| distances[next] < distance);
        pending.extend(closer.map(|next| (next, depth + 1)));
        path.truncate(depth);
        path.push(word);
        if distance == 0 {
            ladders.push(path.clone());
        }
    }
    ladders
}

#[test]
fn the_textbook_agrees_with_the_oracle() {
    use judge_core::problem::ladder::{
        GENE_MUTATION, LINTCODE_WORD_LADDER_II, WORD_LADDER, WORD_LADDER_II, WORD_TRANSFORMER,
    };

    fn agrees<A: Into<serde_json::Value>>(
        problem: &'static judge_core::problem::Problem,
        method: fn(String, String, Vec<String>) -> A,
    ) {
        for instance in judge_core::problem::instance::Instance::generated(problem, 5).take(300) {
            let list = instance.input.texts(2).into_iter().map(String::from).collect();
            let answer = method(instance.input.text(0).into(), instance.input.text(1).into(), list);
            assert_eq!(
                instance.check(&answer.into()),
                judge_core::problem::Check::RIGHT,
                "{:?}",
                instance.input
            );
        }
    }
    agrees(&WORD_TRANSFORMER, one_ladder::<PLAIN>);
    agrees(&WORD_LADDER, ladder_length::<NEVER_STOPS>);
    agrees(&GENE_MUTATION, mutations::<CONCATENATES>);
    agrees(&WORD_LADDER_II, all_ladders::<PLAIN>);
    agrees(&LINTCODE_WORD_LADDER_II, all_ladders_to_any_end::<CONCATENATES>);
}
