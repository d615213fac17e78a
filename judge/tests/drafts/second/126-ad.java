// pitfalls: single-parent no-path-value
class Solution {
    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> dict = new HashSet<>(wordList);
        Map<String, List<String>> from = new HashMap<>();
        Set<String> level = new HashSet<>(List.of(beginWord));
        while (!level.isEmpty() && !level.contains(endWord)) {
            dict.removeAll(level);
            Set<String> next = new HashSet<>();
            for (String w : level) {
                for (int i = 0; i < w.length(); i++) {
                    for (char c = 'a'; c <= 'z'; c++) {
                        String s = w.substring(0, i) + c + w.substring(i + 1);
                        if (!dict.contains(s)) continue;
                        from.put(s, new ArrayList<>()); // bug
                        from.get(s).add(w);
                        next.add(s);
                    }
                }
            }
            level = next;
        }
        List<List<String>> all = new ArrayList<>();
        collect(endWord, beginWord, from, new LinkedList<>(), all);
        return all;
    }

    void collect(String w, String begin, Map<String, List<String>> from, LinkedList<String> path, List<List<String>> all) {
        path.addFirst(w);
        if (w.equals(begin)) all.add(new ArrayList<>(path));
        else for (String p : from.get(w)) collect(p, begin, from, path, all); // bug
        path.removeFirst();
    }
}
