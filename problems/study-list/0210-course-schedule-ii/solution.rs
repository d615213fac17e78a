// A course joins the order only after all its prerequisites. A course on a cycle is never ready, so a
// cycle leaves the order too short.

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut unlocks, mut missing) = (vec![Vec::new(); count], vec![0; count]);
        for pair in prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            missing[pair[0] as usize] += 1;
        }
        let mut ready: Vec<usize> = (0..count).filter(|&course| missing[course] == 0).collect();
        let mut order = Vec::new();
        while let Some(course) = ready.pop() {
            order.push(course as i32);
            for &next in &unlocks[course] {
                missing[next] -= 1;
                if missing[next] == 0 {
                    ready.push(next);
                }
            }
        }
        if order.len() == count { order } else { Vec::new() }
    }
}
