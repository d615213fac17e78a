#include <bits/stdc++.h>
using namespace std;
struct TreeNode {
    int val;
    TreeNode *left;
    TreeNode *right;
    TreeNode(int x) : val(x), left(NULL), right(NULL) {}
};
/* Input: root = [-8,3,10,null,null,6,2]
   Output: 18 */
class Solution {
    int best = INT_MIN;
    int gain(TreeNode *root) {
        if (!root) return 0;
        int l = max(0, gain(root->left)), r = max(0, gain(root->right));
        best = max(best, l + r + root->val);
        return root->val + max(l, r);
    }
public:
    int maxPathSum(TreeNode *root) { gain(root); return best; }
};
