namespace wheels {  // helpers
enum class Way : char { Up = 1, Down = 9 };  // clicks
string turned(string code, int at, Way way) {  // by value
    code[at] = '0' + (code[at] - '0' + static_cast<int>(way)) % 10;  // wrap
    return code;
}
}  // namespace wheels
class Solution {
    unique_ptr<set<string>> seen = make_unique<set<string>>();  // owned
    deque<tuple<string, int>> line;
    void offer(string code, int turns);  // declared here
public:
    int openLock(vector<string>& deadends, string target);
};
void Solution::offer(string code, int turns) {  // defined here
    if (seen->insert(code).second) line.emplace_back(std::move(code), turns);  // 新的
}
int Solution::openLock(vector<string>& deadends, string target) {
    using enum wheels::Way;
    seen->insert(deadends.begin(), deadends.end());
    for (offer("0000", 0); not line.empty(); line.pop_front()) {  // alternative tokens
        const auto [code, turns] = line.front();
        if (code == target) [[unlikely]] return turns;  // attribute
        for (int at : views::iota(0, 4))  // ranges
            for (auto way : {Up, Down}) offer(wheels::turned(code, at, way), turns + 1);
    }
    return -1;
}
