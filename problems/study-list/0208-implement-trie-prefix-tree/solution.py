from typing import Optional


class Trie:
    # Each child is itself a trie, of what can follow its letter.
    def __init__(self) -> None:
        self.children: dict[str, Trie] = {}
        self.is_word = False

    def insert(self, word: str) -> None:
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Trie()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        node = self._node_of(word)
        return node is not None and node.is_word

    def startsWith(self, prefix: str) -> bool:
        return self._node_of(prefix) is not None

    def _node_of(self, prefix: str) -> Optional[Trie]:
        node = self
        for letter in prefix:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
