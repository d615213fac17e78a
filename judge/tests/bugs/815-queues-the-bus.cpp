class Solution {
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        if (source == target) return 0;
        unordered_map<int, vector<int>> buses;
        for (int i = 0; i < routes.size(); i++)
            for (int j = 0; j < routes[i].size(); j++)
                buses[routes[i][j]].push_back(i);
        vector<bool> taken(routes.size(), false);
        queue<int> q;
        q.push(source);
        int count = 0;
        while (!q.empty()) {
            int n = q.size();
            count++;
            for (int k = 0; k < n; k++) {
                int stop = q.front();
                q.pop();
                for (int bus : buses[stop]) {
                    if (taken[bus]) continue;
                    taken[bus] = true;
                    for (int next : routes[bus]) {
                        if (next == target) return count;
                        q.push(bus);  // bug
                    }
                }
                buses.erase(stop);
            }
        }
        return -1;
    }
};
