#define FOR(i, a, b) for (int i = (a); i < (int)(b); ++i)  // a range
#define REP(i, n) FOR(i, 0, n)                             // from zero
#define all(x) begin(x), end(x)
#define pb push_back
using vs = vector<string>;  // 别名
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vs& wordList) {
        unordered_set<string_view> left(all(wordList));  // views
        vs level{beginWord};
        for (int length = 1; size(level); ++length) {  // levels
            vs below;
            for (string word : level) {
                if (word == endWord) return length;  // found
                REP(i, word.size()) {  // places
                    const char own = word[i];
                    FOR(c, 'a', 'z' + 1) if (word[i] = c, left.erase(word)) below.pb(word);  // no braces
                    word[i] = own;  /* restore */
                }
            }
            level = move(below);  // moved
        }
        return 0;
    }
};
