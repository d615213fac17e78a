// Breadth-first search. Genes leave the queue in order of their mutations, so the end leaves it
// with the fewest.
//
// For n genes of L letters: O(4 · n · L²) time and O(n · L) space.

#include <queue>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        unordered_set<string> unseen(bank.begin(), bank.end());
        queue<pair<string, int>> waiting;
        waiting.push({startGene, 0});
        while (!waiting.empty()) {
            auto [gene, mutations] = waiting.front();
            waiting.pop();
            if (gene == endGene) return mutations;
            for (char& letter : gene) {
                const char original = letter;
                for (char other : {'A', 'C', 'G', 'T'}) {
                    letter = other;
                    if (unseen.erase(gene)) waiting.push({gene, mutations + 1});
                }
                letter = original;
            }
        }
        return -1;
    }
};
