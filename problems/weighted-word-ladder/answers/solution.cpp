// Dijkstra's search. A word enters the heap whenever its total falls, and is settled only when it
// leaves.
//
// For n words of L letters with e steps in all: O(26 · n · L² + e · log e) time and O(n · L + e)
// space.

#include <climits>
#include <functional>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int minCost(string beginWord, string endWord, vector<string>& wordList, vector<int>& cost) {
        unordered_map<string, int> best;
        for (const string& word : wordList) best[word] = INT_MAX;
        best[beginWord] = 0;
        using Offer = pair<int, string>;
        priority_queue<Offer, vector<Offer>, greater<>> heap;
        heap.push({0, beginWord});
        while (!heap.empty()) {
            auto [total, word] = heap.top();
            heap.pop();
            if (word == endWord) return total;
            if (total > best[word]) continue;  // It has entered again since, for less.
            for (char& letter : word) {
                const char original = letter;
                for (letter = 'a'; letter <= 'z'; letter++) {
                    const int offer = total + cost[letter - 'a'];
                    if (auto known = best.find(word); known != best.end() && offer < known->second) {
                        known->second = offer;
                        heap.push({offer, word});
                    }
                }
                letter = original;
            }
        }
        return -1;
    }
};
