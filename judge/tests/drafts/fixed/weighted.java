class Solution {
    public int minCost(String beginWord, String endWord, List<String> wordList, int[] cost) {
        Set<String> dict = new HashSet<>(wordList);
        Set<String> done = new HashSet<>();
        PriorityQueue<Object[]> heap = new PriorityQueue<>((a, b) -> (int) a[0] - (int) b[0]);
        heap.add(new Object[] {0, beginWord});
        while (!heap.isEmpty()) {
            Object[] top = heap.poll();
            int total = (int) top[0];
            String word = (String) top[1];
            if (word.equals(endWord)) return total;
            if (!done.add(word)) continue;
            for (int i = 0; i < word.length(); i++) {
                StringBuilder next = new StringBuilder(word);
                for (int c = 0; c < 26; c++) {
                    next.setCharAt(i, (char) ('a' + c));
                    String text = next.toString();
                    if (dict.contains(text) && !done.contains(text)) heap.add(new Object[] {total + cost[c], text});
                }
            }
        }
        return -1;
    }
}
