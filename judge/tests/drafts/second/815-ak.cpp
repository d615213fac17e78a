// pitfalls: start-equals-end no-visited-set
class Solution {
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        unordered_map<int, vector<int>> buses;
        for (int i = 0; i < routes.size(); i++)
            for (int s : routes[i]) buses[s].push_back(i);
        unordered_set<int> seen;
        queue<int> q;
        q.push(source);
        int rides = 0;
        while (!q.empty()) {
            rides++;
            for (int n = q.size(); n; n--) {
                int stop = q.front();
                q.pop();
                for (int b : buses[stop]) {
                    if (seen.count(stop)) continue; // bug
                    seen.insert(b);
                    for (int s : routes[b]) {
                        if (s == target) return rides; // bug
                        q.push(s);
                    }
                }
            }
        }
        return -1;
    }
};
