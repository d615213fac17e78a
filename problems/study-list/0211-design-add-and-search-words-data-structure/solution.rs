// The words are in a trie. A letter follows one child, and a dot tries them all. With two dots, a
// search follows at most 26² paths.

#[derive(Default)]
struct WordDictionary {
    children: [Option<Box<WordDictionary>>; 26],
    is_word: bool,
}

impl WordDictionary {
    fn new() -> Self {
        Self::default()
    }

    fn add_word(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')].get_or_insert_with(Box::default);
        }
        node.is_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.has_match(word.as_bytes())
    }

    fn has_match(&self, pattern: &[u8]) -> bool {
        match pattern {
            [] => self.is_word,
            [b'.', rest @ ..] => self.children.iter().flatten().any(|child| child.has_match(rest)),
            [letter, rest @ ..] => {
                let child = &self.children[usize::from(letter - b'a')];
                child.as_ref().is_some_and(|child| child.has_match(rest))
            }
        }
    }
}
