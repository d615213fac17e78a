// Index i links to index nums[i]. No link leads to 0, so the walk from 0 enters a cycle at an index
// to which two links lead: the repeated value. When a slow and a fast pointer meet, the slow one's
// steps are a multiple of the cycle's length, so it reaches that entry with a new walk from 0.

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let next = |index: i32| nums[index as usize];
        let (mut slow, mut fast) = (next(0), next(next(0)));
        while slow != fast {
            (slow, fast) = (next(slow), next(next(fast)));
        }
        let mut from_start = 0;
        while from_start != slow {
            (from_start, slow) = (next(from_start), next(slow));
        }
        slow
    }
}
