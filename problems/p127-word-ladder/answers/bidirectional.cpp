// Breadth-first search from both ends. The smaller frontier grows by a whole level, until it
// touches the other.
//
// For n words of L letters: O(26 · n · L²) time at worst, and O(n · L) space.

#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        if (beginWord == endWord) return 1;
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        if (!unseen.erase(endWord)) return 0;
        unseen.erase(beginWord);
        unordered_set<string> front{beginWord}, back{endWord};
        for (int length = 2; !front.empty(); length++) {
            if (front.size() > back.size()) swap(front, back);
            unordered_set<string> reached;
            for (string word : front) {
                for (char& letter : word) {
                    const char original = letter;
                    for (letter = 'a'; letter <= 'z'; letter++) {
                        if (back.count(word)) return length;
                        if (unseen.erase(word)) reached.insert(word);
                    }
                    letter = original;
                }
            }
            swap(front, reached);
        }
        return 0;
    }
};
