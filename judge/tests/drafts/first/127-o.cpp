// pitfalls: level-size-reread short-alphabet
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> words(wordList.begin(), wordList.end());
        queue<string> q;
        q.push(beginWord);
        for (int length = 1; !q.empty(); length++) {
            for (int k = 0; k < q.size(); k++) { // bug
                string word = q.front();
                q.pop();
                if (word == endWord) return length;
                for (int i = 0; i < word.size(); i++) {
                    string next = word;
                    for (next[i] = 'a'; next[i] < 'z'; next[i]++) // bug
                        if (words.erase(next)) q.push(next);
                }
            }
        }
        return 0;
    }
};
