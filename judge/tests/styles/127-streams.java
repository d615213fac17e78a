class Solution { // 解法
    private Set<String> left; // unused words

    private Stream<String> near(String word) { // neighbours
        return IntStream.range(0, word.length()).boxed().flatMap(i -> { // each place
            char[] letters = word.toCharArray(); // a copy
            return IntStream.rangeClosed('a', 'z').mapToObj(c -> { // each letter
                letters[i] = (char) c; /* change */
                return new String(letters);
            });
        }).filter(left::remove); // new ones
    }

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        left = new HashSet<>(wordList); // fill
        var level = List.of(beginWord); // start
        int length = 0;
        do { // at least once
            ++length; // deeper
            if (level.contains(endWord)) // found
                return length;
            level = level.stream().flatMap(this::near).collect(Collectors.toList()); // grow
        } while (!level.isEmpty()); // more
        return 0;
    }
}
