class Solution {
    vector<string> path;
    unordered_set<string> unseen;

    bool extend(string word, const string& end) {
        path.push_back(word);
        unseen.erase(word);
        if (word == end) return true;
        for (char& letter : word) {
            char own = letter;
            for (letter = 'a'; letter <= 'z'; letter++)
                if (unseen.count(word) && extend(word, end)) return true;
            letter = own;
        }
        path.pop_back();
        return false;
    }

public:
    vector<string> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        unseen = {wordList.begin(), wordList.end()};
        extend(beginWord, endWord);
        return path;
    }
};
