// pitfalls: unmarks-on-backtrack no-path-value
class Solution {
    public List<String> findLadders(String beginWord, String endWord, List<String> wordList) {
        List<String> path = new ArrayList<>();
        path.add(beginWord);
        dfs(beginWord, endWord, wordList, new boolean[wordList.size()], path);
        return path; // bug
    }

    boolean dfs(String cur, String end, List<String> list, boolean[] used, List<String> path) {
        if (cur.equals(end)) return true;
        for (int i = 0; i < list.size(); i++) {
            String w = list.get(i);
            int d = 0;
            for (int k = 0; k < w.length(); k++) if (w.charAt(k) != cur.charAt(k)) d++;
            if (used[i] || d != 1) continue;
            used[i] = true;
            path.add(w);
            if (dfs(w, end, list, used, path)) return true;
            path.remove(path.size() - 1);
            used[i] = false; // bug
        }
        return false;
    }
}
