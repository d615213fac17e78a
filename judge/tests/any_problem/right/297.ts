// Input: root = [4,null,9,7]
// Output: [4,null,9,7]
function serialize(root: TreeNode | null): string {
    return root ? `${root.val} ${serialize(root.left)} ${serialize(root.right)}` : "x";
}

function deserialize(data: string): TreeNode | null {
    const words = data.split(" ");
    function next(): TreeNode | null {
        const word = words.shift();
        return word === "x" ? null : new TreeNode(Number(word), next(), next());
    }
    return next();
}
