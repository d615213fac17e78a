class Solution {
    unordered_map<string, vector<string>> parents;

    vector<vector<string>> ladders(const string& begin, const string& word) {
        vector<vector<string>> all(word == begin);
        for (auto& parent : parents[word])
            for (auto& ladder : ladders(begin, parent)) all.push_back(move(ladder));
        for (auto& ladder : all) ladder.push_back(word);
        return all;
    }

public:
    vector<vector<string>> findLadders(string begin, string end, vector<string>& words) {
        unordered_set<string> unseen(words.begin(), words.end()); // END
        for (set<string> level{begin}; !level.empty() && !level.count(end);) {
            for (auto& word : level) unseen.erase(word);
            for (auto& word : exchange(level, {})) {
                for (int change = 0; change < 26 * word.size(); change++) {
                    string next = word;
                    next[change / 26] = 'a' + change % 26;
                    if (!unseen.count(next)) continue;
                    level.insert(next);
                    parents[next].push_back(word);
                }
            }
        }
        return ladders(begin, end);
    }
};
