class Solution {
    static final class Node { // a state
        final String gene; final int steps; // fields
        Node(String gene) { this(gene, 0); } // start
        Node(String gene, int steps) { // any
            super(); // explicit
            this.gene = gene; this.steps = steps;
        }
    }

    public int minMutation(String startGene, String endGene, String[] bank) {
        final PriorityQueue<Node> heap = new PriorityQueue<>(new Comparator<Node>() { // by steps
            @Override public int compare(Node a, Node b) { return a.steps - b.steps; } // order
        });
        BitSet used = new BitSet(); // marks
        Node node; // set in the test
        for (heap.add(new Node(startGene)); (node = heap.poll()) != null; ) { // take
            if (node.gene.equals(endGene)) return node.steps; // 找到
            for (int i = used.nextClearBit(0), gap; i < bank.length; i = used.nextClearBit(i + 1)) { // unused
                gap = 0;
                for (int k = 8; k-- > 0; ) gap += node.gene.charAt(k) == bank[i].charAt(k) ? 0 : 1; // count
                if (gap != 1) continue; // far
                else { used.set(i); heap.add(new Node(bank[i], node.steps + 1)); } // near
            }
        }
        return -1;
    }
}
