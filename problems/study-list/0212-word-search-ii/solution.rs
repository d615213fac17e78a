// The search moves on the board and in a trie of the words together, so it follows a path only
// while some word begins so. A word is taken out of the trie when it is found.

#[derive(Default)]
struct TrieNode {
    children: [Option<Box<TrieNode>>; 26],
    word: Option<String>,
}

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut root = TrieNode::default();
        for word in words {
            let mut node = &mut root;
            for letter in word.bytes() {
                node = node.children[usize::from(letter - b'a')].get_or_insert_with(Box::default);
            }
            node.word = Some(word);
        }
        let mut found = Vec::new();
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                Self::visit(&mut board, (row, column), &mut root, &mut found);
            }
        }
        found
    }

    fn visit(
        board: &mut [Vec<char>],
        (row, column): (usize, usize),
        parent: &mut TrieNode,
        found: &mut Vec<String>,
    ) {
        const USED: char = '#';
        if row >= board.len() || column >= board[0].len() || board[row][column] == USED {
            return;
        }
        let letter = board[row][column];
        let Some(node) = &mut parent.children[letter as usize - 'a' as usize] else { return };
        found.extend(node.word.take());
        board[row][column] = USED;
        // Below 0, an index wraps to a huge number, which is also outside the board.
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for next in [(above, column), (row + 1, column), (row, left), (row, column + 1)] {
            Self::visit(board, next, node, found);
        }
        board[row][column] = letter;
    }
}
