class Solution {
    public List<String> findLadders(String beginWord, String endWord, List<String> wordList) {
        List<String> path = new ArrayList<>();
        Set<String> left = new HashSet<>(wordList);
        left.remove(beginWord);
        dfs(beginWord, endWord, left, path);
        return path;
    }

    private boolean dfs(String word, String end, Set<String> left, List<String> path) {
        path.add(word);
        if (word.equals(end)) return true;
        for (int i = 0; i < word.length(); i++) {
            char[] cs = word.toCharArray();
            for (char c = 'a'; c <= 'z'; c++) {
                cs[i] = c;
                String next = String.valueOf(cs);
                if (left.remove(next) && dfs(next, end, left, path)) return true;
            }
        }
        path.remove(0); // bug
        return false;
    }
}
