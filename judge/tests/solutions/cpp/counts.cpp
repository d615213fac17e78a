class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        // FIRST
        words = {wordList.begin(), wordList.end()};
        return search(beginWord, endWord, [&](string word) { return changes(word, 'a', 'z'); }) + 1;
    }

    int minMutation(string startGene, string endGene, vector<string>& bank) {
        words = {bank.begin(), bank.end()};
        return search(startGene, endGene, [&](string gene) { return changes(gene, 'A', 'T'); });
    }

    int openLock(vector<string>& deadends, string target) {
        vector<bool> dead(10000);
        for (auto& code : deadends) dead[stoi(code)] = true;
        return search(0, stoi(target), [&](int code) {
            array<int, 8> turns{};
            for (int wheel = 1, at = 0; wheel < 10000 && !dead[code]; wheel *= 10)
                for (int clicks : {1, 9}) turns[at++] = code + ((code / wheel + clicks) % 10 - code / wheel % 10) * wheel;
            return turns;
        });
    }

    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        unordered_map<int, vector<int>> buses;
        for (int bus = 0; bus < routes.size(); bus++)
            for (int stop : routes[bus]) buses[stop].push_back(~bus);
        return search(source, target, [&](int at) { return at < 0 ? routes[~at] : buses[at]; }) >> 1;
    }

    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int side = grid.size();
        int steps = search(0, side * side - 1, [&](int cell) {
            vector<int> around;
            for (int row = max(cell / side - 1, 0); row < min(cell / side + 2, side); row++)
                for (int at = max(cell % side - 1, 0); at < min(cell % side + 2, side); at++)
                    if (!grid[row][at]) around.push_back(row * side + at);
            return around;
        });
        return grid[0][0] || steps < 0 ? -1 : steps + 1;
    }

    int minCost(string beginWord, string endWord, vector<string>& wordList, vector<int>& cost) {
        words = {wordList.begin(), wordList.end()};
        unordered_set<string> settled;
        priority_queue<pair<int, string>, vector<pair<int, string>>, greater<>> heap;
        for (heap.emplace(0, beginWord); !heap.empty();) {
            auto [total, word] = heap.top();
            heap.pop();
            if (word == endWord) return total;
            if (!settled.insert(word).second) continue;
            for (auto& next : changes(word, 'a', 'z'))
                if (!settled.count(next)) heap.emplace(total + cost[*mismatch(next.begin(), next.end(), word.begin()).first - 'a'], next);
        }
        return -1;
    }

private:
    unordered_set<string> words;

    vector<string> changes(string word, char first, char last) {
        vector<string> found;
        for (char& letter : word) {
            char own = letter;
            for (letter = first; letter <= last; letter++)
                if (words.count(word)) found.push_back(word);
            letter = own;
        }
        return found;
    }

    template <class T, class Neighbours>
    int search(T start, T goal, Neighbours neighbours) {
        unordered_map<T, int> steps{{start, 0}};
        for (deque<T> queue{start}; !queue.empty(); queue.pop_front()) {
            // EACH
            int own = steps[queue.front()];
            if (queue.front() == goal) return own;
            for (auto& next : neighbours(queue.front()))
                if (steps.try_emplace(next, own + 1).second) queue.push_back(next);
        }
        return -1;
    }
};
