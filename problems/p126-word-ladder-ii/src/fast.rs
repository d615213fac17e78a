// A search from both ends, over packed words, with an index that sharpens where it has to.
//
// 1. At five bits a letter a word is one integer, and XOR shows where two words differ.
// 2. Neighbours differ in one letter, so they agree on one half of the word. Two hash tables, each
//    blind to one half, therefore put all of a word's neighbours in a ring with it.
// 3. Where many words share a half, the rings are crowded with strangers. A table that wastes too
//    much time is split in two, each blind to half as many letters.
// 4. The smaller frontier grows, by a whole level, so most searches expand few of the words.
// 5. Every shortest ladder crosses one bridge between the last two frontiers. Walking outward from
//    the bridges meets no dead ends, on either side.
//
// For n words of L ≤ 12 letters: O(n · L) expected time and space, plus the answer itself.

use std::collections::HashMap;
use std::ops::Range;

const BITS: usize = 5;
/// Takes the place of a word that has been expanded. No word is one letter from it.
const RETIRED: u64 = u64::MAX;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        if begin_word == end_word {
            return vec![vec![begin_word]];
        }
        // A word is known by its place in the list, and the first word comes after the last.
        let words = word_list.iter().chain([&begin_word]);
        let begin = word_list.len();
        let meeting = if begin_word.len() * BITS < 64 {
            let mut index = Index::new(words.map(|word| pack(word)).collect(), begin_word.len());
            let packed_end = pack(&end_word);
            let end = index.words.iter().position(|&word| word == packed_end);
            end.map(|end| search(begin, end, |word, found| index.expand(word, found)))
        } else {
            let words: Vec<&[u8]> = words.map(String::as_bytes).collect();
            let places: HashMap<&[u8], usize> = words.iter().copied().zip(0..).collect();
            let end = places.get(end_word.as_bytes());
            end.map(|&end| {
                search(begin, end, |word, found| substitute(words[word], &places, found))
            })
        };
        let Some((mut bridges, parents)) = meeting else { return Vec::new() };

        let word = |place: usize| word_list.get(place).unwrap_or(&begin_word);
        // A word that is listed twice may end two bridges that are really one.
        bridges.sort_unstable_by_key(|bridge| bridge.map(word));
        bridges.dedup_by_key(|bridge| bridge.map(word));
        let (mut ladders, mut head, mut tail) = (Vec::new(), Vec::new(), Vec::new());
        for [left, right] in bridges {
            parents.walk_home(left, &mut head, &mut |head| {
                parents.walk_home(right, &mut tail, &mut |tail| {
                    ladders.push(
                        head.iter().rev().chain(tail).map(|&place| word(place).clone()).collect(),
                    );
                });
            });
        }
        ladders
    }
}

/// Returns the bridges, each with its word on the beginning's side first.
fn search(
    begin: usize,
    end: usize,
    mut expand: impl FnMut(usize, &mut Vec<usize>),
) -> (Vec<[usize; 2]>, Parents) {
    // Levels count up from 1 at the beginning, and down from -1 at the end. 0 is unseen.
    let mut levels = vec![0_i32; begin + 1];
    (levels[begin], levels[end]) = (1, -1);
    let mut parents = Parents { newest: vec![0; begin + 1], links: vec![(0, 0)] };
    let (mut near, mut far) = (vec![begin], vec![end]);
    let (mut found, mut next_level, mut bridges) = (Vec::new(), Vec::new(), Vec::new());
    while bridges.is_empty() && !near.is_empty() {
        if near.len() > far.len() {
            std::mem::swap(&mut near, &mut far);
        }
        let side = levels[near[0]].signum();
        let level = levels[near[0]] + side;
        for word in near.drain(..) {
            expand(word, &mut found);
            for next in found.drain(..) {
                if levels[next] == 0 {
                    levels[next] = level;
                    next_level.push(next);
                }
                if levels[next] == level {
                    parents.add(next, word);
                } else if levels[next].signum() != side {
                    bridges.push(if side == 1 { [word, next] } else { [next, word] });
                }
            }
        }
        std::mem::swap(&mut near, &mut next_level);
    }
    (bridges, parents)
}

/// Each word's parents as a linked list, with all the lists in one vector. Link 0 ends a list.
struct Parents {
    newest: Vec<u32>,
    /// A parent, and the link before it.
    links: Vec<(u32, u32)>,
}

impl Parents {
    fn add(&mut self, word: usize, parent: usize) {
        let older = std::mem::replace(&mut self.newest[word], self.links.len() as u32);
        self.links.push((parent as u32, older));
    }

    /// Calls `arrive` with each path from `word` to the end that it was reached from.
    fn walk_home(&self, word: usize, path: &mut Vec<usize>, arrive: &mut impl FnMut(&[usize])) {
        path.push(word);
        let mut link = self.newest[word];
        if link == 0 {
            arrive(path);
        }
        while link != 0 {
            let (parent, older) = self.links[link as usize];
            self.walk_home(parent as usize, path, arrive);
            link = older;
        }
        path.pop();
    }
}

fn pack(word: &str) -> u64 {
    word.bytes().fold(0, |packed, letter| (packed << BITS) | u64::from(letter & 31))
}

fn is_one_letter(difference: u64) -> bool {
    let first_letter = difference.trailing_zeros() as usize / BITS;
    difference >> (first_letter * BITS) < (1 << BITS)
}

struct Index {
    words: Vec<u64>,
    tables: Vec<Table>,
}

impl Index {
    fn new(words: Vec<u64>, letters: usize) -> Index {
        Index { tables: Table::halves(&words, 0..letters).into(), words }
    }

    /// Retires a word, and finds its neighbours among those that are left.
    fn expand(&mut self, place: usize, found: &mut Vec<usize>) {
        let word = std::mem::replace(&mut self.words[place], RETIRED);
        if word == RETIRED {
            return;
        }
        for at in 0..self.tables.len() {
            let table = &mut self.tables[at];
            let visible = table.visible;
            table.leave_ring(place, |other| {
                let difference = word ^ self.words[other];
                if difference == 0 {
                    // The word is listed twice, and once is enough.
                    self.words[other] = RETIRED;
                } else if difference & visible == 0 && is_one_letter(difference) {
                    found.push(other);
                }
            });
            if table.patience < 0 && table.blind.len() > 1 {
                let [low, high] = Table::halves(&self.words, table.blind.clone());
                *table = low;
                self.tables.push(high);
            }
        }
    }
}

/// Words that hash alike, once their `blind` letters are ignored, are linked in a ring.
struct Table {
    blind: Range<usize>,
    /// The bits of all the other letters.
    visible: u64,
    next: Vec<u32>,
    /// It starts at about the cost of a split, and runs down while the rings are crowded.
    patience: isize,
}

impl Table {
    /// Walking a ring of this many words costs about as much as a look into one more table.
    const ROOMY: isize = 16;

    fn halves(words: &[u64], letters: Range<usize>) -> [Table; 2] {
        let middle = letters.start + letters.len() / 2;
        [Table::new(words, letters.start..middle), Table::new(words, middle..letters.end)]
    }

    fn new(words: &[u64], blind: Range<usize>) -> Table {
        let visible = !((1 << (blind.end * BITS)) - (1 << (blind.start * BITS)));
        let slot_bits = words.len().ilog2() + 2;
        let mut latest = vec![u32::MAX; 1 << slot_bits];
        let mut next: Vec<u32> = (0..words.len() as u32).collect();
        for (place, &word) in words.iter().enumerate().filter(|(_, word)| **word != RETIRED) {
            let slot = (word & visible).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - slot_bits);
            let earlier = std::mem::replace(&mut latest[slot as usize], place as u32);
            // Exchanging two links joins two rings. In an empty slot, the word meets only itself.
            next.swap(place, place.min(earlier as usize));
        }
        Table { blind, visible, next, patience: words.len() as isize / 2 + Table::ROOMY }
    }

    /// Meets each other word of the ring, and closes the ring without this one.
    fn leave_ring(&mut self, place: usize, mut meet: impl FnMut(usize)) {
        let (mut other, mut met) = (place, 0);
        while self.next[other] as usize != place {
            other = self.next[other] as usize;
            meet(other);
            met += 1;
        }
        self.next[other] = self.next[place];
        self.patience += Table::ROOMY - met;
    }
}

/// The plain path, for words too long to pack.
fn substitute(word: &[u8], places: &HashMap<&[u8], usize>, found: &mut Vec<usize>) {
    let mut candidate = word.to_vec();
    for position in 0..word.len() {
        for letter in b'a'..=b'z' {
            candidate[position] = letter;
            found.extend(places.get(candidate.as_slice()));
        }
        candidate[position] = word[position];
    }
}
