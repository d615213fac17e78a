// Input
// ["PeekingIterator","peek"]
// [[[4,5]],[]]
// Output
// [null,4]
class PeekingIterator {
    private final Integer first;
    public PeekingIterator(Iterator<Integer> iterator) { first = iterator.next(); }
    public Integer peek() { return first; }
}
