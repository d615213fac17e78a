from __future__ import annotations


class Codec:
    # A node comes before its two subtrees, and "#" marks a missing child. That fixes the form.
    def serialize(self, root: TreeNode | None) -> str:
        words = []

        def write(node: TreeNode | None) -> None:
            if node is None:
                words.append("#")
                return
            words.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return ",".join(words)

    def deserialize(self, data: str) -> TreeNode | None:
        words = iter(data.split(","))

        def read() -> TreeNode | None:
            word = next(words)
            if word == "#":
                return None
            node = TreeNode(int(word))
            node.left = read()
            node.right = read()
            return node

        return read()
