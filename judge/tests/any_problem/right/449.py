# Input: root = [2,1]
# Output: [2,1]
# Input: root = []
# Output: []
class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        if root is None:
            return None
        return json.dumps([root.val, self.serialize(root.left), self.serialize(root.right)])

    def deserialize(self, data: str) -> Optional[TreeNode]:
        if data is None:
            return None
        value, left, right = json.loads(data)
        return TreeNode(value, self.deserialize(left), self.deserialize(right))
