class Solution {
    static final int[] UNITS; // wheels
    static { UNITS = new int[] {1, 10, 100, 1000}; } // static block

    private static int turn(int code, int unit, boolean up) { // one click
        int next; // set in each case
        switch (code / unit % 10) { // the digit
            case 0: next = up ? code + unit : code + 9 * unit; break; // wraps down
            case 9: // wraps up
                if (up) { next = code - 9 * unit; break; }
                // falls through
            default: next = up ? code + unit : code - unit;
        }
        return next;
    }

    public int openLock(String[] deadends, String target) {
        Map<Integer, Integer> turns = new HashMap<>(); // seen
        for (String dead : deadends) turns.put(Integer.valueOf(dead), -1); // 死亡数字
        if (turns.putIfAbsent(0, 0) != null) return -1;
        LinkedList<Integer> line = new LinkedList<>(List.of(0)); // queue
        synchronized (line) { // for show
            for (Integer code; (code = line.poll()) != null; ) {
                if (code == Integer.parseInt(target)) return turns.get(code); // unboxed
                for (int way = 0; way < 8; way++) {
                    int next = turn(code, UNITS[way >> 1], (way & 1) == 0); // neighbour
                    if (turns.putIfAbsent(next, turns.get(code) + 1) == null) line.add(next);
                }
            }
        }
        return -1;
    }
}
