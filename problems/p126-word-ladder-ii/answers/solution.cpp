// Breadth-first search by levels, keeping every parent of a word. Then a walk back from the end
// lists the ladders, and meets no dead end.
//
// For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        unordered_set<string> level{beginWord};
        while (!level.empty() && !level.count(endWord)) {
            // Remove them only now, because several words of a level may lead to the same one.
            for (const string& word : level) unseen.erase(word);
            unordered_set<string> reached;
            for (const string& word : level) {
                for (size_t i = 0; i < word.size(); i++) {
                    string candidate = word;
                    for (candidate[i] = 'a'; candidate[i] <= 'z'; candidate[i]++) {
                        if (!unseen.count(candidate)) continue;
                        parents[candidate].push_back(word);
                        reached.insert(candidate);
                    }
                }
            }
            swap(level, reached);
        }
        walkBack(endWord, beginWord);
        return ladders;
    }

private:
    unordered_map<string, vector<string>> parents;
    vector<string> path;
    vector<vector<string>> ladders;

    void walkBack(const string& word, const string& beginWord) {
        path.push_back(word);
        if (word == beginWord) ladders.emplace_back(path.rbegin(), path.rend());
        for (const string& parent : parents[word]) walkBack(parent, beginWord);
        path.pop_back();
    }
};
