// Distances by breadth-first search from the end, then a depth-first walk that only steps closer.
//
// A ladder is shortest exactly when each step brings it one nearer to the end. A word at distance
// d always has a neighbour at d - 1, so the walk meets no dead ends: all that it does goes into
// the answer.
//
// For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn find_ladders(start: String, end: String, dict: Vec<String>) -> Vec<Vec<String>> {
        // Only the words between the two ends have to be listed.
        let words = dict.iter().chain([&start, &end]).map(String::as_bytes).collect();
        let graph = Graph::around(end.as_bytes(), &words);
        let mut ladders = Vec::new();
        if graph.distance.contains_key(start.as_bytes()) {
            graph.descend(start.as_bytes(), &mut Vec::new(), &mut ladders);
        }
        ladders
    }
}

/// The words that can reach the end.
struct Graph<'a> {
    distance: HashMap<&'a [u8], usize>,
    neighbours: HashMap<&'a [u8], Vec<&'a [u8]>>,
}

impl<'a> Graph<'a> {
    fn around(end: &'a [u8], words: &HashSet<&'a [u8]>) -> Self {
        let mut distance = HashMap::from([(end, 0)]);
        let mut neighbours = HashMap::new();
        let mut queue = VecDeque::from([(end, 0)]);
        while let Some((word, steps)) = queue.pop_front() {
            let around = neighbours_of(word, words);
            for &next in &around {
                distance.entry(next).or_insert_with(|| {
                    queue.push_back((next, steps + 1));
                    steps + 1
                });
            }
            neighbours.insert(word, around);
        }
        Graph { distance, neighbours }
    }

    /// Collects every shortest ladder that begins with `path` and then `word`.
    fn descend(&self, word: &[u8], path: &mut Vec<String>, ladders: &mut Vec<Vec<String>>) {
        path.push(String::from_utf8_lossy(word).into_owned());
        let distance = self.distance[word];
        if distance == 0 {
            ladders.push(path.clone());
        }
        for &next in &self.neighbours[word] {
            if self.distance[next] < distance {
                self.descend(next, path, ladders);
            }
        }
        path.pop();
    }
}

fn neighbours_of<'a>(word: &[u8], words: &HashSet<&'a [u8]>) -> Vec<&'a [u8]> {
    let mut neighbours = Vec::new();
    let mut candidate = word.to_vec();
    for (position, &own) in word.iter().enumerate() {
        for letter in (b'a'..=b'z').filter(|&letter| letter != own) {
            candidate[position] = letter;
            neighbours.extend(words.get(candidate.as_slice()));
        }
        candidate[position] = own;
    }
    neighbours
}
