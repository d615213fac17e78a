// `ends[i]` is the smallest number that ends an increasing subsequence of length i + 1. That list is
// sorted, and a new number improves only the first entry that is not below it.

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut ends = Vec::new();
        for number in nums {
            let at = ends.partition_point(|&end| end < number);
            if at == ends.len() {
                ends.push(number);
            } else {
                ends[at] = number;
            }
        }
        ends.len() as i32
    }
}
