// pitfalls: none
class Solution {
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        unordered_map<int, vector<int>> buses;
        for (int b = 0; b < routes.size(); b++)
            for (int stop : routes[b]) buses[stop].push_back(b);
        unordered_map<int, int> rides{{source, 0}};
        vector<bool> used(routes.size(), false);
        queue<int> q;
        q.push(source);
        while (!q.empty()) {
            int stop = q.front();
            q.pop();
            if (stop == target) return rides[stop];
            for (int b : buses[stop]) {
                if (used[b]) break;  // bug
                used[b] = true;
                for (int next : routes[b]) {
                    if (rides.count(next)) continue;
                    rides[next] = rides[stop] + 1;
                    q.push(next);
                }
            }
        }
        return -1;
    }
};
