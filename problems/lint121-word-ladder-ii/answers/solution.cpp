// Breadth-first search measures each word's distance from the end. Then a walk from the start
// steps only to nearer words, and so meets no dead end.
//
// For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> findLadders(string start, string end, unordered_set<string>& dict) {
        dict.insert(start);
        unordered_map<string, int> distance{{end, 0}};
        queue<string> waiting;
        for (waiting.push(end); !waiting.empty() && waiting.front() != start; waiting.pop()) {
            const string word = waiting.front();
            const int farther = distance[word] + 1;
            for (size_t i = 0; i < word.size(); i++) {
                string candidate = word;
                for (candidate[i] = 'a'; candidate[i] <= 'z'; candidate[i]++) {
                    if (!dict.count(candidate)) continue;
                    if (distance.emplace(candidate, farther).second) waiting.push(candidate);
                    if (distance[candidate] == farther) nearer[candidate].push_back(word);
                }
            }
        }
        walk(start, end);
        return ladders;
    }

private:
    unordered_map<string, vector<string>> nearer;
    vector<string> path;
    vector<vector<string>> ladders;

    void walk(const string& word, const string& end) {
        path.push_back(word);
        if (word == end) ladders.push_back(path);
        for (const string& next : nearer[word]) walk(next, end);
        path.pop_back();
    }
};
