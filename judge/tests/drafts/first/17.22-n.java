// pitfalls: none
class Solution {
    public List<String> findLadders(String beginWord, String endWord, List<String> wordList) {
        Map<String, String> parent = new HashMap<>();
        parent.put(beginWord, null);
        Deque<String> queue = new ArrayDeque<>(List.of(beginWord));
        while (!queue.isEmpty()) {
            String word = queue.poll();
            for (String other : wordList) {
                int differences = 0;
                for (int i = 1; i < word.length(); i++) if (word.charAt(i) != other.charAt(i)) differences++; // bug
                if (differences == 1 && !parent.containsKey(other)) { parent.put(other, word); queue.add(other); }
            }
        }
        List<String> path = new ArrayList<>();
        if (parent.containsKey(endWord)) for (String at = endWord; at != null; at = parent.get(at)) path.add(at); // bug
        return path;
    }
}
