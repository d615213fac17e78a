// Anagrams have the same count for each letter, so those counts are the key of a group.

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: Vec<Vec<String>> = Vec::new();
        let mut group_of = HashMap::new();
        for word in strs {
            let mut counts = [0_u8; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            let index = *group_of.entry(counts).or_insert(groups.len());
            if index == groups.len() {
                groups.push(Vec::new());
            }
            groups[index].push(word);
        }
        groups
    }
}
