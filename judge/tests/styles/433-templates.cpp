template <class Text>  // any text
static constexpr bool near(const Text& a, const Text& b) {  // compile time, perhaps
    int gap = 0;
    for (size_t i = 0; i < a.size(); i++) gap += a[i] != b[i];
    return gap == 1;
}
struct Solution {  // a struct
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        map<string, int> best{{startGene, 0}};  // distances
        auto relax = [&](auto&& self, const string& gene) -> void {  // recursive lambda
            for (const auto& other : bank) {
                if (!near(gene, other)) continue;  // far
                if (auto [at, isNew] = best.try_emplace(other, 99); best[gene] + 1 < at->second) {  // with a statement
                    at->second = best[gene] + 1;  // 更近
                    self(self, other);
                }
            }
        };
        relax(relax, startGene);
        switch (best.count(endGene)) {  // found?
            case 0: return -1;  // no
            default: { return best.at(endGene); }  // yes
        }
    }
};
