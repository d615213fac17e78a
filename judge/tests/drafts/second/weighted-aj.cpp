// pitfalls: max-heap no-path-value
class Solution {
public:
    int minCost(string beginWord, string endWord, vector<string>& wordList, vector<int>& cost) {
        unordered_set<string> dict(wordList.begin(), wordList.end()), done;
        priority_queue<pair<int, string>> pq; // bug
        pq.push({0, beginWord});
        while (!pq.empty()) {
            auto [paid, word] = pq.top();
            pq.pop();
            if (word == endWord) return paid;
            if (!done.insert(word).second) continue;
            for (int i = 0; i < word.size(); i++) {
                string next = word;
                for (int k = 0; k < 26; k++) {
                    next[i] = 'a' + k;
                    if (dict.count(next) && !done.count(next)) pq.push({paid + cost[k], next});
                }
            }
        }
        return 0; // bug
    }
};
