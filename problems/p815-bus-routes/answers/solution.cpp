// Breadth-first search over the buses. Each bus is boarded once, and each stop's buses are read
// once.
//
// For s stops in all the routes together: O(s) time and O(s) space.

#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        if (source == target) return 0;
        unordered_map<int, vector<int>> busesAt;
        for (int bus = 0; bus < int(routes.size()); bus++) {
            for (int stop : routes[bus]) busesAt[stop].push_back(bus);
        }

        vector<bool> boarded(routes.size());
        queue<pair<int, int>> waiting;
        auto board = [&](int stop, int taken) {
            for (int bus : busesAt[stop]) {
                if (!boarded[bus]) waiting.push({bus, taken});
                boarded[bus] = true;
            }
            busesAt.erase(stop);
        };
        for (board(source, 1); !waiting.empty(); waiting.pop()) {
            auto [bus, taken] = waiting.front();
            for (int stop : routes[bus]) {
                if (stop == target) return taken;
                board(stop, taken + 1);
            }
        }
        return -1;
    }
};
