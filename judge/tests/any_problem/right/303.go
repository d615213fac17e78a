// Input
// ["NumArray","sumRange","sumRange"]
// [[[4,-1,6]],[0,1],[1,2]]
// Output
// [null,3,5]
type NumArray struct{ sums []int }

func Constructor(nums []int) NumArray {
	sums := []int{0}
	for at, number := range nums {
		sums = append(sums, sums[at]+number)
	}
	return NumArray{sums}
}

func (this *NumArray) SumRange(left int, right int) int {
	return this.sums[right+1] - this.sums[left]
}
