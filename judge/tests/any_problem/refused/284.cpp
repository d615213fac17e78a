// Input
// ["PeekingIterator","peek"]
// [[[4,5]],[]]
// Output
// [null,4]

// class Iterator { public: Iterator(const vector<int>& nums); int next(); };
class PeekingIterator : public Iterator {
public:
    PeekingIterator(const vector<int>& nums) : Iterator(nums) {}
    int peek() { return Iterator(*this).next(); }
};
