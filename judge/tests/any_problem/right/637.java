// Input: root = [1,2,5,2147483647,2147483647,1]
// Output: [1.00000,3.50000,1431655765.00000]
class Solution {
    public List<Double> averageOfLevels(TreeNode root) {
        List<Double> out = new ArrayList<>();
        Deque<TreeNode> q = new ArrayDeque<>(List.of(root));
        while (!q.isEmpty()) {
            int n = q.size(); long sum = 0;
            for (int i = 0; i < n; i++) {
                var t = q.poll(); sum += t.val;
                if (t.left != null) q.add(t.left);
                if (t.right != null) q.add(t.right);
            }
            out.add((double) sum / n);
        }
        return out;
    }
}
