// Test case format:
// The node with val = 1 comes first, and each row lists the neighbours of one node.
//
// Example 1:
// Input: adjList = [[2,3],[1],[1]]
// Output: [[2,3],[1],[1]]
// Input: adjList = []
// Output: []

// class Node { public int val; public List<Node> neighbors; }
class Solution {
    private final Map<Integer, Node> copies = new HashMap<>();

    public Node cloneGraph(Node node) {
        if (node == null) return null;
        if (!copies.containsKey(node.val)) {
            Node copy = new Node(node.val);
            copies.put(node.val, copy);
            for (Node next : node.neighbors) copy.neighbors.add(cloneGraph(next));
        }
        return copies.get(node.val);
    }
}
