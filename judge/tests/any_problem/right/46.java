//<p>List all permutations. You can return the answer in <strong>any order</strong>.</p>
//
//<p><strong class="example">Example 1:</strong></p> 
//<pre><strong>Input:</strong> nums = [4,5,6]
//<strong>Output:</strong> [[4,5,6],[4,6,5],[5,4,6],[5,6,4],[6,4,5],[6,5,4]]
//</pre>
//<p><strong>Constraints:</strong></p>
package leetcode.editor.en;

import java.util.*;

public class Permutations {
    public static void main(String[] args) {
        Solution solution = new Permutations().new Solution();
    }
//leetcode submit region begin(Prohibit modification and deletion)
class Solution {
    public List<List<Integer>> permute(int[] nums) {
        List<List<Integer>> all = new ArrayList<>();
        go(nums, 0, all);
        return all;
    }
    void go(int[] nums, int k, List<List<Integer>> all) {
        if (k == nums.length) { all.add(Arrays.stream(nums).boxed().toList()); return; }
        for (int i = k; i < nums.length; i++) {
            int t = nums[i]; nums[i] = nums[k]; nums[k] = t;
            go(nums, k + 1, all);
            t = nums[i]; nums[i] = nums[k]; nums[k] = t;
        }
    }
}
//leetcode submit region end(Prohibit modification and deletion)
}
