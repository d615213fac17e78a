// One solution to every problem, which makes the mistake that the variable MISTAKE names. It stands
// in where a problem has no file of its own for that mistake, and shares no code with the signs.

use std::collections::*;
use std::hash::Hash;
use std::sync::LazyLock;

static MISTAKE: LazyLock<String> = LazyLock::new(|| std::env::var("MISTAKE").unwrap_or_default());

fn is(mistake: &str) -> bool { *MISTAKE == mistake }

trait State: Clone + Eq + Hash {}
impl<T: Clone + Eq + Hash> State for T {}
type Next<'a, T> = &'a dyn Fn(&T) -> Vec<T>;
type Words = Vec<String>;

const LOWERCASE: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

fn gap(a: &str, b: &str) -> usize { a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() }

fn changes(end: &str, list: Words, letters: &'static [u8], is_end_free: bool) -> impl Fn(&String) -> Words + use<> {
    let (end, mut words) = (end.to_owned(), HashSet::<String>::from_iter(list.clone()));
    if is_end_free || is("missing-end") { words.insert(end.clone()); }
    let letters = &letters[..letters.len() - usize::from(is("short-alphabet"))];
    let (scans, forgets) = (is("list-scan"), is("unreset-buffer"));
    move |word| {
        if is("begin-must-be-listed") && !words.contains(word) { return Vec::new(); }
        let (mut found, mut buffer) = (Vec::new(), word.clone().into_bytes());
        for at in 0..buffer.len() {
            for &letter in letters {
                buffer[at] = letter;
                let next = std::str::from_utf8(&buffer).unwrap();
                let is_listed = if scans { words.iter().any(|other| other == next) } else { words.contains(next) };
                if is_listed && next != word { found.push(next.to_owned()); }
            }
            if !forgets { buffer[at] = word.as_bytes()[at]; }
        }
        found.retain(|next| !is("greedy-step") || gap(next, &end) < gap(word, &end));
        found
    }
}

/// The shortest of all the paths that repeat no state.
fn walk_all<T: State>(path: &mut Vec<T>, goal: &T, next: Next<T>) -> Option<Vec<T>> {
    let last = path[path.len() - 1].clone();
    if last == *goal { return Some(path.clone()); }
    let mut onward = next(&last);
    onward.retain(|state| !path.contains(state));
    onward.into_iter().filter_map(|state| {
        path.push(state);
        let found = walk_all(path, goal, next);
        path.pop();
        found
    }).min_by_key(Vec::len)
}

fn steps<T: State>(start: T, goal: T, next: Next<T>, marks_distance: bool) -> Option<i32> {
    if start == goal && is("start-equals-end") { return None; }
    if is("unmarks-on-backtrack") { return Some(walk_all(&mut vec![start], &goal, next)?.len() as i32 - 1); }
    let (mut known, mut left) = (HashMap::from([(start.clone(), 0)]), Vec::new());
    let (mut queue, mut level, is_late) = (VecDeque::from([(start, 0)]), 0, is("late-visited-mark"));
    let (mut done, never_marks) = (HashSet::new(), is("no-visited-set"));
    // A list of integers is read a hundred times as fast here as in Python.
    let scans = if is("list-scan") { 100 } else { 0 };
    while !queue.is_empty() {
        let (size, mut taken) = (if is("counts-per-state") { 1 } else { queue.len() }, 0);
        while taken < if is("level-size-reread") { queue.len() } else { size } {
            taken += 1;
            let (state, own) = if is("depth-first") { queue.pop_back() } else { queue.pop_front() }?;
            let own = if marks_distance { known[&state] } else { own };
            let counts_levels = is("counts-per-state") || is("level-size-reread");
            if state == goal { return Some(if counts_levels { level } else { own } + i32::from(is("counts-steps"))); }
            done.insert(state.clone());
            left.extend(is("list-scan").then(|| state.clone()));
            for other in next(&state) {
                let is_new = if is_late { !done.contains(&other) } else { !known.contains_key(&other) };
                if (0..scans).all(|_| !std::hint::black_box(&left).contains(&other)) && is_new || never_marks {
                    known.insert(other.clone(), own + 1);
                    queue.push_back((other, own + 1));
                }
            }
        }
        level += 1;
    }
    is("no-path-value").then_some(level)
}

fn steps_by_turns(start: String, goal: String, next: Next<String>) -> Option<i32> {
    let mut known = [&start, &goal].map(|end| HashMap::from([(end.clone(), 0)]));
    let mut queues = [start, goal].map(|end| VecDeque::from([end]));
    for side in [0, 1].into_iter().cycle() {
        let word = queues[side].pop_front()?;
        let own = known[side][&word];
        for other in next(&word) {
            if let Some(rest) = known[1 - side].get(&other) { return Some(own + 1 + rest); }
            if !known[side].contains_key(&other) {
                known[side].insert(other.clone(), own + 1);
                queues[side].push_back(other);
            }
        }
    }
    None
}

fn one_ladder(begin: String, end: String, next: Next<String>) -> Words {
    let (mut parents, mut done) = (HashMap::from([(begin.clone(), None)]), HashSet::new());
    let mut queue = VecDeque::from([begin]);
    while let Some(word) = queue.pop_front() {
        if word == end {
            let ladder: Words = std::iter::successors(Some(end), |word| parents[word].clone()).collect();
            return ladder.into_iter().rev().collect();
        }
        done.insert(word.clone());
        for other in next(&word) {
            let is_new = if is("late-visited-mark") { !done.contains(&other) } else { !parents.contains_key(&other) };
            if is_new || is("no-visited-set") {
                parents.entry(other.clone()).or_insert(Some(word.clone()));
                queue.push_back(other);
            }
        }
    }
    if is("no-path-value") { vec![end] } else { Vec::new() }
}

fn all_ladders(begin: String, end: String, next: Next<String>) -> Vec<Words> {
    if begin == end && is("start-equals-end") { return Vec::new(); }
    if is("unmarks-on-backtrack") { walk_all(&mut vec![begin.clone()], &end, next); }
    let (mut parents, mut done) = (HashMap::<String, Words>::new(), HashSet::new());
    let mut level = vec![begin.clone()];
    while !level.is_empty() && !level.contains(&end) {
        let is_unmarked = |word: &&String| is("late-visited-mark") || is("self-loop") && **word == begin && parents.is_empty();
        done.extend(level.iter().filter(|word| !is_unmarked(word)).cloned());
        let mut words = std::mem::take(&mut level);
        if is("depth-first") { level = words.drain(..words.len() - 1).collect(); }
        for word in words {
            done.extend(is("late-visited-mark").then(|| word.clone()));
            for other in next(&word) {
                if is("no-visited-set") && done.contains(&other) && !level.contains(&other) { level.push(other.clone()); }
                if done.contains(&other) { continue; }
                let own = parents.entry(other.clone()).or_default();
                if own.is_empty() || is("level-repeats") { level.push(other); }
                if own.is_empty() || !is("single-parent") { own.push(word.clone()); }
            }
        }
    }
    if level.is_empty() { return if is("no-path-value") { vec![vec![]] } else { Vec::new() }; }
    if is("dead-end-explosion") { list(&mut Vec::new(), &begin, &reversed(&parents), &mut |_| {}); }
    let mut ladders = Vec::new();
    list(&mut Vec::new(), &end, &parents, &mut |path| {
        ladders.push(if is("unreversed-path") { path.to_vec() } else { path.iter().rev().cloned().collect() })
    });
    ladders
}

fn reversed(links: &HashMap<String, Words>) -> HashMap<String, Words> {
    let mut turned = HashMap::<String, Words>::new();
    for (word, others) in links { for other in others { turned.entry(other.clone()).or_default().push(word.clone()); } }
    turned
}

fn list(path: &mut Words, word: &String, links: &HashMap<String, Words>, found: &mut dyn FnMut(&[String])) {
    path.push(word.clone());
    match links.get(word) {
        Some(others) => others.iter().for_each(|other| list(path, other, links, found)),
        None => found(path),
    }
    if !is("path-not-popped") { path.pop(); }
}

fn ladder_steps(begin: String, end: String, list: Words, letters: &'static [u8]) -> Option<i32> {
    let (is_listed, is_small) = (list.contains(&end), list.len() <= 10);
    let next = changes(&end, list, letters, false);
    match is("per-node-bidirectional") {
        true => steps_by_turns(begin, end, &next).filter(|_| is_listed),
        false => steps(begin, end, &next, is_small && is("late-visited-mark")),
    }
}

impl Solution {
    fn ladder_length(begin: String, end: String, list: Words) -> i32 {
        ladder_steps(begin, end, list, LOWERCASE).map_or(0, |steps| steps + 1)
    }

    fn min_mutation(start: String, end: String, bank: Words) -> i32 {
        ladder_steps(start, end, bank, b"ACGT").unwrap_or(-1)
    }

    fn ladders_of_17_22(begin: String, end: String, list: Words) -> Words {
        one_ladder(begin, end.clone(), &changes(&end, list, LOWERCASE, false))
    }

    fn ladders_of_126(begin: String, end: String, list: Words) -> Vec<Words> {
        all_ladders(begin, end.clone(), &changes(&end, list, LOWERCASE, false))
    }

    fn ladders_of_lint121(begin: String, end: String, list: Words) -> Vec<Words> {
        all_ladders(begin, end.clone(), &changes(&end, list, LOWERCASE, true))
    }

    fn open_lock(dead: Words, target: String) -> i32 {
        let dead: HashSet<i32> = dead.iter().map(|code| code.parse().unwrap()).collect();
        let (goal, wheels): (i32, [i32; 4]) = (target.parse().unwrap(), [1000, 100, 10, 1]);
        let clicks = |code: i32| -> i32 { wheels.iter().map(|wheel| (code / wheel - goal / wheel).rem_euclid(10)).map(|apart| apart.min(10 - apart)).sum() };
        let next = |&code: &i32| {
            let turned = wheels.iter().flat_map(|wheel| [1, 9].map(|by| code + ((code / wheel + by) % 10 - code / wheel % 10) * wheel));
            // With only 10,000 codes, one scan for each would sit near the time limit.
            let turned = Vec::from_iter(turned).repeat(if is("list-scan") { 2 } else { 1 }).into_iter();
            turned.filter(|&other| !dead.contains(&other) && (!is("greedy-step") || clicks(other) < clicks(code))).collect()
        };
        if dead.contains(&0) { -1 } else { steps(0, goal, &next, false).unwrap_or(-1) }
    }

    fn num_buses_to_destination(routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
        if source == target && !is("start-equals-end") { return 0; }
        let mut calls = HashMap::<i32, Vec<i32>>::new();
        for (route, bus) in routes.iter().zip(0..) { for &stop in route { calls.entry(stop).or_default().push(bus); } }
        // On foot is -1, and any bus that calls at the target is -2.
        let arrives: HashSet<i32> = calls.get(&target).into_iter().flatten().copied().collect();
        let next = |&bus: &i32| {
            let stops = if bus < 0 { std::slice::from_ref(&source) } else { &routes[bus as usize] };
            let scan = |stop| (0..).zip(&routes).filter(|(_, route)| route.iter().any(|own| std::hint::black_box(own) == stop)).map(|(bus, _)| bus).collect();
            let buses = stops.iter().flat_map(|stop| if is("list-scan") { scan(stop) } else { calls.get(stop).cloned().unwrap_or_default() });
            let buses: BTreeSet<i32> = buses.filter(|&other| other != bus).collect();
            buses.into_iter().map(|other| if arrives.contains(&other) { -2 } else { other }).collect()
        };
        steps(-1, -2, &next, false).unwrap_or(-1)
    }

    fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let last = grid.len() - 1;
        let next = |&(row, column): &(usize, usize)| {
            let near = |at: usize| at.saturating_sub(1)..=last.min(at + 1);
            let cells = near(row).flat_map(|a| near(column).map(move |b| (a, b)));
            cells.filter(|&(a, b)| grid[a][b] == 0 && (a, b) != (row, column)).collect()
        };
        if grid[0][0] == 1 { -1 } else { steps((0, 0), (last, last), &next, false).map_or(-1, |steps| steps + 1) }
    }

    fn min_cost(begin: String, end: String, list: Words, cost: Vec<i32>) -> i32 {
        if begin == end && is("start-equals-end") { return -1; }
        let (next, mut settled) = (changes(&end, list, LOWERCASE, false), HashSet::new());
        let mut heap = BinaryHeap::from([(0, begin)]);
        while let Some((owed, word)) = heap.pop() {
            if word == end { return -owed; }
            if !settled.insert(word.clone()) && !is("no-visited-set") { continue; }
            for other in next(&word) {
                let (letter, _) = other.bytes().zip(word.bytes()).find(|(new, old)| new != old).unwrap();
                heap.push((owed - cost[usize::from(letter - b'a')], other));
            }
        }
        -i32::from(!is("no-path-value"))
    }
}
