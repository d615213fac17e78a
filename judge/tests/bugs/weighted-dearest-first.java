class Solution {
    public int minCost(String beginWord, String endWord, List<String> wordList, int[] cost) {
        Set<String> words = new HashSet<>(wordList);
        Set<String> done = new HashSet<>();
        PriorityQueue<Map.Entry<String, Integer>> pq =
            new PriorityQueue<>((a, b) -> b.getValue() - a.getValue()); // bug
        pq.add(Map.entry(beginWord, 0));
        while (!pq.isEmpty()) {
            Map.Entry<String, Integer> top = pq.poll();
            String word = top.getKey();
            if (word.equals(endWord)) return top.getValue();
            if (!done.add(word)) continue;
            for (int i = 0; i < word.length(); i++) {
                char[] cs = word.toCharArray();
                for (int k = 0; k < 26; k++) {
                    cs[i] = (char) ('a' + k);
                    String next = new String(cs);
                    if (words.contains(next) && !done.contains(next)) {
                        pq.add(Map.entry(next, top.getValue() + cost[k]));
                    }
                }
            }
        }
        return -1;
    }
}
