// The stack holds the rectangles that can still grow to the right, each with its start and height.
// A lower bar ends the higher ones, and takes over their start. A last bar of height 0 ends them all.

impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut growing: Vec<(i32, i32)> = Vec::new();
        let mut largest = 0;
        for (end, bar) in (0..).zip(heights.into_iter().chain([0])) {
            let mut own_start = end;
            while let Some(&(start, height)) = growing.last().filter(|top| top.1 >= bar) {
                largest = largest.max(height * (end - start));
                own_start = start;
                growing.pop();
            }
            growing.push((own_start, bar));
        }
        largest
    }
}
