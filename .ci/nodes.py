# The types that LeetCode gives to a solution in Python. `lint-workers` adds them to each answer.


class ListNode:
    def __init__(self, val: int = 0, next: "ListNode | None" = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: "TreeNode | None" = None, right: "TreeNode | None" = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class Node:
    def __init__(self, val: int = 0) -> None:
        self.val = val
        self.next: Node | None = None
        self.random: Node | None = None
        self.neighbors: list[Node] = []
