// Input
// ["MedianFinder","addNum","addNum","findMedian"]
// [[],[7],[2],[]]
// Output
// [null,null,null,4.50000]
var MedianFinder = function () {
    this.numbers = [];
};

MedianFinder.prototype.addNum = function (num) {
    this.numbers.push(num);
    return this.numbers.sort((a, b) => a - b);
};

MedianFinder.prototype.findMedian = function () {
    const count = this.numbers.length;
    return (this.numbers[(count - 1) >> 1] + this.numbers[count >> 1]) / 2;
};
