class Solution {
public:
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        map<string, int> steps{{startGene, 0}};
        deque<string> todo{startGene};
        while (!todo.empty()) {
            string gene = todo.front();
            todo.pop_front();
            if (gene == endGene) return steps[gene];
            for (const string& other : bank) {
                int diff = 0;
                for (size_t i = 0; i < gene.size(); ++i) {
                    if (gene[i] != other[i]); // bug
                        diff++;
                }
                if (diff == 1 && !steps.count(other)) {
                    steps[other] = steps[gene] + 1;
                    todo.push_back(other);
                }
            }
        }
        return -1;
    }
};
