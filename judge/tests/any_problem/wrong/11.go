// Input: height = [1,8,6,2,5,4,8,3,7]
// Output: 49
func maxArea(height []int) int {
	l, r, best := 0, len(height)-1, 0
	for l < r {
		best = max(best, (r-l)*min(height[l], height[r]))
		if height[l] > height[r] {
			l++
		} else {
			r--
		}
	}
	return best
}
