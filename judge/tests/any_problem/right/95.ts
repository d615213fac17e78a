// Return the answer in any order.
// Input: n = 2
// Output: [[2,1],[1,null,2]]
function generateTrees(n: number): Array<TreeNode | null> {
    const go = (lo: number, hi: number): (TreeNode | null)[] => {
        if (lo > hi) return [null];
        const out = [];
        for (let v = lo; v <= hi; v++) for (const l of go(lo, v - 1)) for (const r of go(v + 1, hi)) out.push(new TreeNode(v, l, r));
        return out;
    };
    return go(1, n);
}
