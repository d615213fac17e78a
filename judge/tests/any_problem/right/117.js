// Input: root = [5,6,7,8,null,null,9]
// Output: [5,#,6,7,#,8,9,#]

// function _Node(val, left, right, next) {}
/**
 * @param {_Node} root
 * @return {_Node}
 */
var connect = function (root) {
    for (let level = root ? [root] : []; level.length > 0; ) {
        level.forEach((node, at) => (node.next = level[at + 1] ?? null));
        level = level.flatMap((node) => [node.left, node.right]).filter(Boolean);
    }
    return root;
};
