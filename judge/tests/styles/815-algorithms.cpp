class Solution {
    struct Ride {  // own type
        int stop, buses;
        Ride(int stop, int buses = 0) : stop(stop), buses(buses) {}  // initialiser list
        friend bool operator>(const Ride& a, const Ride& b) { return a.buses > b.buses; }  // friend
    };
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) noexcept {
        unordered_multimap<int, vector<int>*> at;  // stop -> routes
        for_each(routes.begin(), routes.end(), [&at](vector<int>& route) {  // index
            for (int stop : route) at.emplace(stop, &route);
        });
        priority_queue<Ride, vector<Ride>, greater<>> heap;
        heap.emplace(source);
        try {  // for show
            while (!heap.empty()) {
                Ride ride{heap.top()}; heap.pop();  // 最少的
                if (ride.stop == target) return ride.buses;
                for (auto [it, end] = at.equal_range(ride.stop); it != end; ++it)
                    for (int stop : exchange(*it->second, {})) heap.emplace(stop, ride.buses + 1);  // each bus once
                at.erase(ride.stop);
            }
        } catch (...) { /* never */ }
        return -1;
    }
};
