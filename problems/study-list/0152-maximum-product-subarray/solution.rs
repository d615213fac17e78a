// A subarray that ends at a number is that number alone, or extends one that ends just before it.
// A negative number swaps the largest product and the smallest, so both are kept.

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut smallest, mut largest, mut best) = (1, 1, i32::MIN);
        for number in nums {
            if number < 0 {
                (smallest, largest) = (largest, smallest);
            }
            smallest = number.min(smallest * number);
            largest = number.max(largest * number);
            best = best.max(largest);
        }
        best
    }
}
