// The lower half is a prefix of each list. A binary search finds the shortest prefix of the shorter
// list whose next number is not below the other prefix. The middle numbers are next to the two cuts.

impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let (short, long) =
            if nums1.len() <= nums2.len() { (nums1, nums2) } else { (nums2, nums1) };
        let total = short.len() + long.len();
        let (mut low, mut high) = (0, short.len());
        while low < high {
            let cut = low + (high - low) / 2;
            if short[cut] < long[total / 2 - cut - 1] {
                low = cut + 1;
            } else {
                high = cut;
            }
        }
        let parts = [short.split_at(low), long.split_at(total / 2 - low)];
        let upper = *parts.iter().filter_map(|(_, after)| after.first()).min().unwrap();
        if total % 2 == 1 {
            return f64::from(upper);
        }
        let lower = *parts.iter().filter_map(|(before, _)| before.last()).max().unwrap();
        f64::from(lower + upper) / 2.0
    }
}
