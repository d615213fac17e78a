// Each node stands for one prefix of a stored word, so a prefix exists exactly if its path exists.
// A flag tells the whole words from the other prefixes.

#[derive(Default)]
struct Trie {
    children: [Option<Box<Trie>>; 26],
    is_word: bool,
}

impl Trie {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')].get_or_insert_with(Box::default);
        }
        node.is_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.node_of(&word).is_some_and(|node| node.is_word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.node_of(&prefix).is_some()
    }

    fn node_of(&self, prefix: &str) -> Option<&Trie> {
        let mut node = self;
        for letter in prefix.bytes() {
            node = node.children[usize::from(letter - b'a')].as_deref()?;
        }
        Some(node)
    }
}
