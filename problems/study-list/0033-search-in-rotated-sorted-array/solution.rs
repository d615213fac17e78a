// The list is two sorted parts, and only the first has numbers greater than the last one. One binary
// search finds where they meet, and another looks in the part that can hold `target`.

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let last = nums[nums.len() - 1];
        let cut = nums.partition_point(|&number| number > last);
        let (start, end) = if target > last { (0, cut) } else { (cut, nums.len()) };
        nums[start..end].binary_search(&target).map_or(-1, |index| (start + index) as i32)
    }
}
