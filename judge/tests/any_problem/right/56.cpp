// Input: intervals = [[2,4],[3,7],[9,10]]
// Output: [[2,7],[9,10]]
class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        vector<vector<int>> out;
        for (auto& p : intervals) {
            if (!out.empty() && p[0] <= out.back()[1]) out.back()[1] = max(out.back()[1], p[1]);
            else out.push_back(p);
        }
        return out;
    }
};
