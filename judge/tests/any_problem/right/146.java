// Input
// ["LRUCache","put","put","get","put","get"]
// [[2],[4,40],[5,50],[4],[6,60],[5]]
// Output
// [null,null,null,40,null,-1]
class LRUCache {
    private final LinkedHashMap<Integer, Integer> entries = new LinkedHashMap<>(4, 0.75f, true);
    private final int capacity;

    public LRUCache(int capacity) { this.capacity = capacity; }

    public int get(int key) { return entries.getOrDefault(key, -1); }

    public void put(int key, int value) {
        entries.put(key, value);
        if (entries.size() > capacity) entries.remove(oldest());
    }

    private int oldest() { return entries.keySet().iterator().next(); }
}
