// Created by a plug-in
/*
**Example 1:**

```
Input: numCourses = 3, prerequisites = [[1,0],[2,1]]
Output: true
Explanation: Take 0, then 1, then 2.
```

**Example 2:**

```
Input: numCourses = 1, prerequisites = []
Output: true
```

**Constraints:**

- `1 <= numCourses <= 2000`
*/
package main

// @lc code=begin
func canFinish(numCourses int, prerequisites [][]int) (ans bool) {
	need, next := make([]int, numCourses), make([][]int, numCourses)
	for _, p := range prerequisites { need[p[0]]++; next[p[1]] = append(next[p[1]], p[0]) }
	q := []int{}
	for i, n := range need { if n == 0 { q = append(q, i) } }
	for i := 0; i < len(q); i++ {
		for _, c := range next[q[i]] { if need[c]--; need[c] == 0 { q = append(q, c) } }
	}
	return len(q) == numCourses
}
// @lc code=end
