class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.word = ""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        # A path goes on only while the trie has a word that begins with its letters.
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.word = word

        found: list[str] = []
        rows, columns = len(board), len(board[0])

        def visit(row: int, column: int, node: TrieNode) -> None:
            if node.word:
                found.append(node.word)
                node.word = ""
            letter, board[row][column] = board[row][column], "#"
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node.children:
                    visit(r, c, node.children[board[r][c]])
            board[row][column] = letter

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root.children:
                    visit(row, column, root.children[board[row][column]])
        return found
