// Breadth-first search, in which each word remembers the one that it came from. The ladder is that
// chain from the end, reversed.
//
// For n words of L letters: O(26 · n · L²) time and O(n · L) space.

#include <algorithm>
#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        unseen.erase(beginWord);
        unordered_map<string, string> parent;
        queue<string> waiting;
        for (waiting.push(beginWord); !waiting.empty(); waiting.pop()) {
            const string word = waiting.front();
            if (word == endWord) {
                vector<string> ladder{word};
                while (ladder.back() != beginWord) ladder.push_back(parent[ladder.back()]);
                reverse(ladder.begin(), ladder.end());
                return ladder;
            }
            for (size_t i = 0; i < word.size(); i++) {
                string candidate = word;
                for (candidate[i] = 'a'; candidate[i] <= 'z'; candidate[i]++) {
                    if (unseen.erase(candidate)) {
                        parent[candidate] = word;
                        waiting.push(candidate);
                    }
                }
            }
        }
        return {};
    }
};
