// Input: dummy_input = ["a,b",""]
// Output: ["a,b",""]
class Codec {
public:
    string encode(vector<string>& strs) {
        string code;
        for (const string& word : strs) code += word + '\xFF';
        return code;
    }

    vector<string> decode(string s) {
        vector<string> words;
        istringstream in(s);
        for (string word; getline(in, word, '\xFF');) words.push_back(word);
        return words;
    }
};
