use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)] // packed
struct Gene(u64);

impl From<&String> for Gene {
    fn from(text: &String) -> Self { Self(u64::from_le_bytes(text.as_bytes().try_into().unwrap())) } // pack
}

impl Solution {
    pub fn min_mutation(start: String, end: String, bank: Vec<String>) -> i32 {
        fn near(Gene(a): Gene, Gene(b): Gene) -> bool { // patterns as parameters
            (a ^ b).to_le_bytes().iter().filter(|&&byte| byte != 0).count() == 1
        }
        let mut left: Vec<Gene> = bank.iter().map(Gene::from).collect(); // 剩下的
        let mut line = VecDeque::from([(Gene::from(&start), 0)]);
        let found = 'search: loop { // a loop with a value
            let Some((gene, steps)) = line.pop_front() else { break 'search None }; // let-else
            if gene == Gene::from(&end) { break Some(steps) } // no semicolon
            left.retain(|&other| match near(gene, other) { // remove the near ones
                true => { line.push_back((other, steps + 1)); false } // moved to the queue
                false => true, // stays
            });
        };
        found.unwrap_or(-1) // none
    }
}
