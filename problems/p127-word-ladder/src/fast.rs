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
// The search marks each word with the side that reached it, and grows the smaller frontier by a
// whole level, until it meets a word of the other side.
//
// For n words of L ≤ 12 letters: O(n · L) expected time and space.

use std::collections::VecDeque;
use std::ops::Range;

const BITS: usize = 5;
/// So many letters fit in a packed word, below its marks.
const SLOTS: usize = 12;
const RETIRED: u64 = 1 << 60;
const FROM_BEGIN: u64 = 1 << 61;
const FROM_END: u64 = 1 << 62;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if begin_word == end_word {
            return 1;
        }
        // The first word takes the place after the list's last.
        let (begin, letters) = (word_list.len(), begin_word.len());
        let spell = |place: usize| word_list.get(place).unwrap_or(&begin_word);
        let words: Vec<u64> =
            word_list.iter().chain([&begin_word]).map(|word| pack(word)).collect();
        let packed_end = pack(&end_word);
        let is_end = |&place: &usize| words[place] == packed_end && *spell(place) == end_word;
        let Some(end) = (0..begin).find(is_end) else { return 0 };
        let is_step = |a, b| letters <= SLOTS || changed_letters(spell(a), spell(b)) == 1;
        search(Index::new(words, letters), begin, end, is_step)
    }
}

fn search(
    mut index: Index,
    begin: usize,
    end: usize,
    is_step: impl Fn(usize, usize) -> bool,
) -> i32 {
    index.words[begin] |= FROM_BEGIN;
    index.words[end] |= FROM_END;
    let (mut near, mut far) =
        ((FROM_BEGIN, VecDeque::from([begin])), (FROM_END, VecDeque::from([end])));
    let (mut length, mut have_met) = (2, false);
    while !near.1.is_empty() {
        if near.1.len() > far.1.len() {
            std::mem::swap(&mut near, &mut far);
        }
        let (side, queue) = &mut near;
        for _ in 0..queue.len() {
            let Some(word) = queue.pop_front() else { break };
            index.look_up(word, |next, packed| {
                if is_step(word, next) {
                    have_met |= *packed & far.0 != 0;
                    *packed |= *side;
                    queue.push_back(next);
                }
            });
            if have_met {
                return length;
            }
        }
        length += 1;
    }
    0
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
    /// Each packed word, with its marks. A word is known by its place here.
    words: Vec<u64>,
    tables: Vec<Table>,
}

impl Index {
    fn new(words: Vec<u64>, letters: usize) -> Index {
        Index { tables: Table::halves(&words, 0..letters.min(SLOTS)).into(), words }
    }

    /// Retires a word, and meets those that are at most one slot from it and share no mark with it.
    fn look_up(&mut self, place: usize, mut meet: impl FnMut(usize, &mut u64)) {
        self.words[place] |= RETIRED;
        let word = self.words[place];
        let marks = word & !(RETIRED - 1);
        for at in 0..self.tables.len() {
            let table = &mut self.tables[at];
            table.leave_ring(place, |other| {
                let packed = &mut self.words[other];
                // One test for both, since a branch that is hard to foresee costs the most.
                if past_one_slot(word ^ *packed) | (*packed & marks) == 0 {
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

/// Words that hash alike outside the `blind` slots are linked in a ring.
struct Table {
    blind: Range<usize>,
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
        Table { blind, next, patience: words.len() as isize / 2 + Table::ROOMY }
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
