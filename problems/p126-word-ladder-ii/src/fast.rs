// A search from both ends, with an index that finds a word's neighbours among a handful of words.
//
// The insight: two words that differ in one letter agree on the whole of their other half. So
// group the words by their left half, and again by their right half, and compare within groups.
//
// Take the list cord, card, bold, cost, ward, and look up "cold".
//
// 1. Pack each word into an integer, at five bits a letter. XOR then leaves 0 where letters agree:
//
//        cold   3 15 12  4        cold ^ cord   0  0 30  0   one letter differs: a neighbour
//        cord   3 15 18  4        cold ^ cost   0  0 31 16   two differ: a stranger
//
// 2. Make two tables, each blind to one half. Words that look alike to a table form a ring:
//
//        blind to the right   co__: cold → cord → cost → cold     ca__   bo__   wa__
//        blind to the left    __ld: cold → bold → cold            __rd: cord → card → ward → cord
//
// 3. To look up cold, walk its two rings. That meets cord, cost and bold, and XOR turns cost away.
//    No word is looked up twice, so cold then leaves its rings, which grow shorter as we go.
//
// 4. If a table's rings turn out crowded with strangers, split it: co__ becomes co_d and col_.
//
// The search grows the smaller frontier by a whole level, and keeps all of each word's parents.
// Every shortest ladder crosses one bridge between the last two frontiers, and walking outward from
// the bridges meets no dead end, on either side.
//
// For n words of L ≤ 12 letters: O(n · L) expected time and space, plus the answer itself.

use std::ops::Range;

const BITS: usize = 5;
/// So many letters fit in a packed word, below its marks.
const SLOTS: usize = 12;
const RETIRED: u64 = 1 << 60;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        if begin_word == end_word {
            return vec![vec![begin_word]];
        }
        // The first word takes the place after the list's last.
        let (begin, letters) = (word_list.len(), begin_word.len());
        let spell = |place: usize| word_list.get(place).unwrap_or(&begin_word);
        let words: Vec<u64> =
            word_list.iter().chain([&begin_word]).map(|word| pack(word)).collect();
        let packed_end = pack(&end_word);
        let is_end = |&place: &usize| words[place] == packed_end && *spell(place) == end_word;
        let Some(end) = (0..begin).find(is_end) else { return Vec::new() };
        let changes = |a, b, are_packed_alike: bool| match letters {
            ..=SLOTS => usize::from(!are_packed_alike),
            _ => changed_letters(spell(a), spell(b)),
        };
        let (mut bridges, parents) = search(Index::new(words, letters), begin, end, changes);

        // A word that is listed twice may end two bridges that are really one.
        bridges.sort_unstable_by_key(|bridge| bridge.map(spell));
        bridges.dedup_by_key(|bridge| bridge.map(spell));
        let (mut ladders, mut head, mut tail) = (Vec::new(), Vec::new(), Vec::new());
        for [left, right] in bridges {
            parents.walk_home(left, &mut head, &mut |head| {
                parents.walk_home(right, &mut tail, &mut |tail| {
                    let places = head.iter().rev().chain(tail);
                    ladders.push(places.map(|&place| spell(place).clone()).collect());
                });
            });
        }
        ladders
    }
}

/// Returns the bridges, each with its word on the beginning's side first.
fn search(
    mut index: Index,
    begin: usize,
    end: usize,
    changes: impl Fn(usize, usize, bool) -> usize,
) -> (Vec<[usize; 2]>, Parents) {
    // Levels count up from 1 at the beginning, and down from -1 at the end. 0 is unseen.
    let mut levels = vec![0_i32; begin + 1];
    (levels[begin], levels[end]) = (1, -1);
    let mut parents = Parents { newest: vec![0; begin + 1], links: vec![(0, 0)] };
    let (mut near, mut far) = (vec![begin], vec![end]);
    let (mut next_level, mut bridges) = (Vec::new(), Vec::new());
    while bridges.is_empty() && !near.is_empty() {
        if near.len() > far.len() {
            std::mem::swap(&mut near, &mut far);
        }
        let side = levels[near[0]].signum();
        let level = levels[near[0]] + side;
        for word in near.drain(..) {
            let own = index.words[word];
            if own & RETIRED != 0 {
                continue;
            }
            index.look_up(word, |next, packed| match changes(word, next, *packed == own) {
                // The word is listed twice, and once is enough.
                0 => *packed |= RETIRED,
                1 if levels[next] == 0 || levels[next] == level => {
                    if std::mem::replace(&mut levels[next], level) == 0 {
                        next_level.push(next);
                    }
                    parents.add(next, word);
                }
                1 if levels[next].signum() != side => {
                    bridges.push(if side == 1 { [word, next] } else { [next, word] });
                }
                _ => {}
            });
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

/// A longer word wraps round onto its first slots. Neighbours then still differ in just one slot,
/// but so may strangers, and the spelling has to decide.
fn pack(word: &str) -> u64 {
    let append = |packed: u64, letter: &u8| (packed << BITS) | u64::from(letter & 31);
    match word.len() {
        ..=SLOTS => word.as_bytes().iter().fold(0, append),
        _ => word.as_bytes().chunks(SLOTS).fold(0, |all, part| all ^ part.iter().fold(0, append)),
    }
}

fn changed_letters(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count()
}

/// Is 0 just when at most one slot of `difference` is not 0.
fn past_one_slot(difference: u64) -> u64 {
    const EACH_SLOT: u64 = (RETIRED - 1) / 31;
    let (low_bits, top_bit) = (EACH_SLOT * 0b01111, EACH_SLOT * 0b10000);
    // Adding 01111 carries into a slot's top bit if any of its low bits is set.
    let changed = (((difference & low_bits) + low_bits) | difference) & top_bit;
    changed & changed.wrapping_sub(1)
}

struct Index {
    /// Each packed word, with its mark. A word is known by its place here.
    words: Vec<u64>,
    tables: Vec<Table>,
}

impl Index {
    fn new(words: Vec<u64>, letters: usize) -> Index {
        Index { tables: Table::halves(&words, 0..letters.min(SLOTS)).into(), words }
    }

    /// Retires a word, and meets those that are at most one slot from it and not yet retired.
    fn look_up(&mut self, place: usize, mut meet: impl FnMut(usize, &mut u64)) {
        self.words[place] |= RETIRED;
        let word = self.words[place];
        for at in 0..self.tables.len() {
            let table = &mut self.tables[at];
            let visible = table.visible;
            table.leave_ring(place, |other| {
                let packed = &mut self.words[other];
                let difference = word ^ *packed;
                // A neighbour that only hashed into this ring is met in another as well.
                if past_one_slot(difference) | (difference & visible) | (*packed & RETIRED) == 0 {
                    meet(other, packed);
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

/// Words whose `visible` bits hash alike are linked in a ring, each to the place of the next.
struct Table {
    blind: Range<usize>,
    visible: u64,
    next: Vec<u32>,
    /// It starts at about the cost of a split, and runs down while the rings are crowded.
    patience: isize,
}

impl Table {
    /// Walking a ring of this many words costs about as much as building and using one more table.
    const ROOMY: isize = 26;

    fn halves(words: &[u64], slots: Range<usize>) -> [Table; 2] {
        let middle = slots.start + slots.len() / 2;
        [Table::new(words, slots.start..middle), Table::new(words, middle..slots.end)]
    }

    fn new(words: &[u64], blind: Range<usize>) -> Table {
        let visible = (RETIRED - 1) - ((1 << (blind.end * BITS)) - (1 << (blind.start * BITS)));
        let hash_bits = words.len().ilog2() + 2;
        let mut latest = vec![u32::MAX; 1 << hash_bits];
        let mut next: Vec<u32> = (0..words.len() as u32).collect();
        for (place, &word) in words.iter().enumerate().filter(|(_, word)| **word & RETIRED == 0) {
            // Multiplying by a large odd number stirs every bit into the top ones.
            let hash = (word & visible).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - hash_bits);
            let earlier = std::mem::replace(&mut latest[hash as usize], place as u32);
            // Each word starts as a ring of one, and exchanging two links joins two rings.
            // With no earlier word, it exchanges with itself.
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
