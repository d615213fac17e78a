class Solution {
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        if (source == target) return 0;
        unordered_map<int, vector<int>> at;
        for (int i = 0; i < routes.size(); i++)
            for (int j = 0; j < routes[i].size(); j++)
                at[routes[i][j]].push_back(i);
        vector<int> dist(routes.size(), -1);
        queue<int> q;
        for (int bus : at[source]) {
            dist[bus] = 1;
            q.push(bus);
        }
        while (!q.empty()) {
            int bus = q.back(); // bug
            q.pop();
            for (int stop : routes[bus]) {
                if (stop == target) return dist[bus];
                for (int other : at[stop]) {
                    if (dist[other] != -1) continue;
                    dist[other] = dist[bus] + 1;
                    q.push(other);
                }
                at[stop].clear();
            }
        }
        return -1;
    }
};
