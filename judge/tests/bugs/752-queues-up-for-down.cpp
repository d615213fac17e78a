class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> seen(deadends.begin(), deadends.end());
        if (!seen.insert("0000").second) return -1;
        vector<string> level{"0000"};
        for (int turns = 0; !level.empty(); turns++) {
            vector<string> next;
            for (auto& code : level) {
                if (code == target) return turns;
                for (int i = 0; i < 4; i++) {
                    string up = code, down = code;
                    up[i] = code[i] == '9' ? '0' : code[i] + 1;
                    down[i] = code[i] == '0' ? '9' : code[i] - 1;
                    if (seen.insert(up).second) next.push_back(up);
                    if (seen.insert(down).second) next.push_back(up); // bug
                }
            }
            level = next;
        }
        return -1;
    }
};
