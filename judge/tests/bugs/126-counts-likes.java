class Solution {
    List<List<String>> res = new ArrayList<>();
    Map<String, Integer> depth = new HashMap<>();

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Queue<String> q = new ArrayDeque<>();
        q.add(beginWord);
        depth.put(beginWord, 0);
        while (!q.isEmpty()) {
            String w = q.poll();
            for (String other : wordList) {
                if (!depth.containsKey(other) && near(w, other)) {
                    depth.put(other, depth.get(w) + 1);
                    q.add(other);
                }
            }
        }
        if (depth.containsKey(endWord)) back(endWord, new LinkedList<>());
        return res;
    }

    void back(String w, LinkedList<String> path) {
        path.addFirst(w);
        if (depth.get(w) == 0) res.add(new ArrayList<>(path));
        for (String p : depth.keySet()) {
            if (depth.get(p) == depth.get(w) - 1 && near(p, w)) back(p, path);
        }
        path.removeFirst();
    }

    boolean near(String a, String b) {
        int diff = 0;
        for (int i = 0; i < a.length(); i++) {
            if (a.charAt(i) == b.charAt(i)) diff++; // bug
        }
        return diff == 1;
    }
}
