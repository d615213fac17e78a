class Solution {
    private final Map<String, List<String>> parents = new HashMap<>();

    public List<List<String>> findLadders(String begin, String end, List<String> words) {
        Set<String> unseen = new HashSet<>(words); // END
        for (Set<String> level = Set.of(begin); !level.isEmpty() && !level.contains(end);) {
            level.forEach(unseen::remove);
            Set<String> reached = new HashSet<>();
            for (String word : level) {
                for (int change = 0; change < 26 * word.length(); change++) {
                    char[] letters = word.toCharArray();
                    letters[change / 26] = (char) ('a' + change % 26);
                    String next = new String(letters);
                    if (!unseen.contains(next)) continue;
                    reached.add(next);
                    parents.computeIfAbsent(next, key -> new ArrayList<>()).add(word);
                }
            }
            level = reached;
        }
        return ladders(begin, end);
    }

    private List<List<String>> ladders(String begin, String word) {
        List<List<String>> ladders = new ArrayList<>();
        if (word.equals(begin)) ladders.add(new ArrayList<>());
        for (String parent : parents.getOrDefault(word, List.of())) ladders.addAll(ladders(begin, parent));
        ladders.forEach(ladder -> ladder.add(word));
        return ladders;
    }
}
