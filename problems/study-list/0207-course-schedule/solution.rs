// Taking a course that is ready never does harm. If none is ready, each course that is left waits for
// another one that is left, so they contain a cycle.

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let count = num_courses as usize;
        let (mut unlocks, mut missing) = (vec![Vec::new(); count], vec![0; count]);
        for pair in prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            missing[pair[0] as usize] += 1;
        }
        let mut ready: Vec<usize> = (0..count).filter(|&course| missing[course] == 0).collect();
        let mut taken = 0;
        while let Some(course) = ready.pop() {
            taken += 1;
            for &next in &unlocks[course] {
                missing[next] -= 1;
                if missing[next] == 0 {
                    ready.push(next);
                }
            }
        }
        taken == count
    }
}
