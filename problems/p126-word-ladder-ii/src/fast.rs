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
//        blind to the right   co__: cold → cost → cord → cold     ca__   bo__   wa__
//        blind to the left    __ld: cold → bold → cold            __rd: cord → ward → card → cord
//
// 3. To look up cold, walk its two rings. That meets cost, cord and bold, and XOR turns cost away.
//    No word is looked up twice, so cold then leaves its rings, which grow shorter as we go.
//
// 4. If a table's rings turn out crowded with strangers, split it: co__ becomes co_d and col_.
//
// The search marks each word with the side that reached it, and grows the smaller frontier by a
// whole level, until some words have both marks. Every shortest ladder passes one of those.
//
// It keeps no parents, since most words are on no ladder. A word's parents are its neighbours in
// the level before its own, so a walk from the middle finds them, and meets no dead end.
//
// For n distinct words of L ≤ 12 letters: O(n · L) expected time and space for the search. Each
// ladder then costs at most one pass over the levels.

use std::ops::Range;

const BITS: usize = 5;
/// So many letters fit in a packed word, below its marks.
const SLOTS: usize = 12;
const LETTERS: u64 = (1 << (SLOTS * BITS)) - 1;
const FROM_BEGIN: u64 = 1 << 60;
const FROM_END: u64 = 1 << 61;

impl Solution {
    pub fn find_ladders(
        mut begin_word: String,
        end_word: String,
        mut word_list: Vec<String>,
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
        let is_step = |a, b| letters <= SLOTS || changed_letters(spell(a), spell(b)) == 1;
        let mut index = Index::new(words, letters);
        let (mut middle, sides) = search(&mut index, begin, end, is_step);

        // A word that is listed twice must not double the ladders, here or among parents.
        middle.sort_unstable_by_key(|&place| spell(place));
        middle.dedup_by_key(|place| spell(*place));
        let are_same = |a, b| spell(a) == spell(b);
        let are_neighbours = |a: usize, b: usize| {
            further_changes(index.words[a], index.words[b]) == 0 && is_step(a, b)
        };
        let places = ladders_through(&middle, &sides, are_neighbours, are_same);
        let mut ladders = places.chunks(sides[0].depth() + 1 + sides[1].depth());

        // Ladders share words, so they need copies. Only the last can take the words themselves.
        let Some(last) = ladders.next_back() else { return Vec::new() };
        let copy = |ladder: &[usize]| ladder.iter().map(|&place| spell(place).clone()).collect();
        let mut answer: Vec<Vec<String>> = ladders.map(copy).collect();
        let take = |place| std::mem::take(word_list.get_mut(place).unwrap_or(&mut begin_word));
        answer.push(last.iter().copied().map(take).collect());
        answer
    }
}

/// Returns the words in the middle, which are in the last level of both sides.
fn search(
    index: &mut Index,
    begin: usize,
    end: usize,
    is_step: impl Fn(usize, usize) -> bool,
) -> (Vec<usize>, [Side; 2]) {
    let mut sides = [(FROM_BEGIN, begin), (FROM_END, end)].map(|(mark, place)| {
        index.words[place] |= mark;
        Side { mark, reached: vec![place], level_starts: vec![0] }
    });
    let [mut near, mut far] = sides.each_mut();
    let (mut middle, mut next_level) = (Vec::new(), Vec::new());
    while middle.is_empty() && !near.frontier().is_empty() {
        // If the sides never meet, one must run dry. Turning only at double spares the other.
        if near.frontier().len() > 2 * far.frontier().len() {
            std::mem::swap(&mut near, &mut far);
        }
        index.look_up(near, |word, next, packed| {
            if is_step(word, next) {
                *packed |= near.mark;
                next_level.push(next);
                if *packed & far.mark != 0 {
                    middle.push(next);
                }
            }
        });
        near.level_starts.push(near.reached.len());
        near.reached.append(&mut next_level);
    }
    (middle, sides)
}

/// Joins each way to a middle word with each way on from it, and lists one ladder after another.
fn ladders_through(
    middle: &[usize],
    sides: &[Side; 2],
    are_neighbours: impl Fn(usize, usize) -> bool,
    are_same: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let mut places = Vec::new();
    for &word in middle {
        let [heads, tails] =
            sides.each_ref().map(|side| side.paths_to(word, &are_neighbours, &are_same));
        for head in &heads {
            for tail in &tails {
                places.extend(head.iter().chain(tail.iter().rev().skip(1)));
            }
        }
    }
    places
}

struct Side {
    mark: u64,
    /// One level after another.
    reached: Vec<usize>,
    level_starts: Vec<usize>,
}

impl Side {
    fn depth(&self) -> usize {
        self.level_starts.len() - 1
    }

    fn frontier(&self) -> &[usize] {
        &self.reached[self.level_starts[self.depth()]..]
    }

    /// Each shortest path from this side's own end to a word of its frontier.
    fn paths_to(
        &self,
        word: usize,
        are_neighbours: impl Fn(usize, usize) -> bool,
        are_same: impl Fn(usize, usize) -> bool,
    ) -> Vec<Vec<usize>> {
        let (mut paths, mut path) = (Vec::new(), vec![0; self.depth() + 1]);
        let mut stack = vec![(word, self.depth())];
        while let Some((word, depth)) = stack.pop() {
            path[depth] = word;
            if depth == 0 {
                paths.push(path.clone());
                continue;
            }
            let first_parent = stack.len();
            for &other in &self.reached[self.level_starts[depth - 1]..self.level_starts[depth]] {
                let is_repeat = |&(parent, _): &(usize, usize)| are_same(parent, other);
                if are_neighbours(word, other) && !stack[first_parent..].iter().any(is_repeat) {
                    stack.push((other, depth - 1));
                }
            }
        }
        paths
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

/// What is left of two words' XOR when one changed slot is shifted out. For neighbours it is 0.
fn further_changes(a: u64, b: u64) -> u64 {
    let changes = (a ^ b) & LETTERS;
    let first_slot = changes.trailing_zeros() as usize / BITS;
    changes >> (first_slot * BITS) >> BITS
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

    /// Shows `meet` each word of a side's frontier with each neighbour without the side's mark.
    /// It takes one table at a time, so that the table stays cached.
    fn look_up(&mut self, side: &Side, mut meet: impl FnMut(usize, usize, &mut u64)) {
        let (words, mut at) = (&mut self.words[..], 0);
        'tables: while let Some(table) = self.tables.get_mut(at) {
            for &place in side.frontier() {
                if table.is_crowded() {
                    // Its halves get their turn later in this loop.
                    let blind = self.tables.remove(at).blind;
                    self.tables.extend(Table::halves(words, blind));
                    continue 'tables;
                }
                let word = words[place];
                for other in table.leave_ring(place) {
                    let packed = &mut words[other];
                    // One test for both, since a branch that is hard to foresee costs the most.
                    let is_new = further_changes(word, *packed) | (*packed & side.mark) == 0;
                    if is_new {
                        meet(place, other, packed);
                    }
                }
            }
            at += 1;
        }
    }
}

/// Words that hash alike outside the `blind` slots are linked in a ring.
struct Table {
    blind: Range<usize>,
    next: Vec<u32>,
    /// It starts at about the cost of a split, and runs down while the rings are crowded.
    miss_budget: isize,
}

impl Table {
    /// Walking a ring of this many words costs about as much as using one more table.
    const ROOMY: isize = 16;

    fn halves(words: &[u64], slots: Range<usize>) -> [Table; 2] {
        let middle = slots.start + slots.len() / 2;
        [Table::new(words, slots.start..middle), Table::new(words, middle..slots.end)]
    }

    fn new(words: &[u64], blind: Range<usize>) -> Table {
        let visible = LETTERS - ((1 << (blind.end * BITS)) - (1 << (blind.start * BITS)));
        let hash_bits = (3 * words.len()).ilog2();
        // Multiplying by a large odd number stirs every bit into the top ones.
        let hash =
            |word: &u64| (word & visible).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - hash_bits);
        let hashes = words.iter().map(|word| hash(word) as u32).collect();
        let miss_budget = words.len() as isize / 2 + Table::ROOMY;
        Table { blind, next: rings(hashes, 1 << hash_bits), miss_budget }
    }

    fn is_crowded(&self) -> bool {
        self.miss_budget < 0 && self.blind.len() > 1
    }

    /// Yields each other word of the ring, and then closes the ring without this one.
    fn leave_ring(&mut self, place: usize) -> impl Iterator<Item = usize> + '_ {
        let (next, miss_budget, mut other) = (&mut self.next[..], &mut self.miss_budget, place);
        *miss_budget += Table::ROOMY;
        std::iter::from_fn(move || {
            if next[other] as usize == place {
                next[other] = next[place];
                return None;
            }
            *miss_budget -= 1;
            other = next[other] as usize;
            Some(other)
        })
    }
}

/// Replaces each word's hash with the place of the word before it that has the same hash. The
/// first such word gets the place of the last, which closes the ring.
fn rings(mut links: Vec<u32>, hash_limit: usize) -> Vec<u32> {
    let mut latest = vec![0; hash_limit];
    for (&hash, place) in links.iter().zip(0..) {
        latest[hash as usize] = place;
    }
    for (link, place) in links.iter_mut().zip(0..) {
        *link = std::mem::replace(&mut latest[*link as usize], place);
    }
    links
}
