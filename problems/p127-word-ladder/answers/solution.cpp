// Breadth-first search. Words leave the queue in order of their distance, so the first ladder to
// reach the end is a shortest one.
//
// For n words of L letters: O(26 · n · L²) time and O(n · L) space.

#include <queue>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        queue<pair<string, int>> waiting;
        waiting.push({beginWord, 1});
        while (!waiting.empty()) {
            auto [word, length] = waiting.front();
            waiting.pop();
            if (word == endWord) return length;
            for (char& letter : word) {
                const char original = letter;
                for (letter = 'a'; letter <= 'z'; letter++) {
                    if (unseen.erase(word)) waiting.push({word, length + 1});
                }
                letter = original;
            }
        }
        return 0;
    }
};
