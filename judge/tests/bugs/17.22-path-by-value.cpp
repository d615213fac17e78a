class Solution {
    bool near(const string& a, const string& b) {
        int d = 0;
        for (int i = 0; i < a.size() && d < 2; i++) d += a[i] != b[i];
        return d == 1;
    }
    bool dfs(const string& cur, const string& goal, unordered_set<string>& left, vector<string> path) { // bug
        path.push_back(cur);
        if (cur == goal) return true;
        left.erase(cur);
        string next = cur;
        for (int i = 0; i < cur.size(); i++) {
            for (char c = 'a'; c <= 'z'; c++) {
                next[i] = c;
                if (left.count(next) && dfs(next, goal, left, path)) return true;
            }
            next[i] = cur[i];
        }
        path.pop_back();
        return false;
    }
public:
    vector<string> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> left(wordList.begin(), wordList.end());
        vector<string> path;
        dfs(beginWord, endWord, left, path);
        return path;
    }
};
