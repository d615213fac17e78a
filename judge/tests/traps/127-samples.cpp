int ladderLength(string begin, string end, vector<string>& words) {
    while (!q.empty()) {
        string& word = q.front();
        q.pop();
    }
}


int ladderLength(string begin, string end, vector<string>& words) {
    while (!q.empty()) {
        words.push_back(q.front());
    }
}


int ladderLength(string begin, string end, vector<string>& words) {
    int steps;
    steps++;
}


int ladderLength(string begin, string end, vector<string>& words) {
    for (int i = 0; i < n; i++) {
        char& old = begin[i];
        begin[i] = old;
    }
}


int ladderLength(string begin, string end, vector<string>& words) {
    stack<string> q;
}


int ladderLength(string begin, string end, vector<string>& words) {
    static set<string> seen;
}


void walk(string word, set<string> seen) {}
