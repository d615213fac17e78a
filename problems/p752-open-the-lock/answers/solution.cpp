// Breadth-first search over the codes. A dead end is marked as seen from the start, so it is never
// entered.
//
// For w wheels and d dead ends: O(w² · 10^w + d) time and O(w · 10^w) space.

#include <queue>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> seen(deadends.begin(), deadends.end());
        if (!seen.insert("0000").second) return -1;
        queue<pair<string, int>> waiting;
        waiting.push({"0000", 0});
        while (!waiting.empty()) {
            auto [code, turns] = waiting.front();
            waiting.pop();
            if (code == target) return turns;
            for (char& digit : code) {
                const char original = digit;
                for (int clicks : {1, 9}) {
                    digit = '0' + (original - '0' + clicks) % 10;
                    if (seen.insert(code).second) waiting.push({code, turns + 1});
                }
                digit = original;
            }
        }
        return -1;
    }
};
