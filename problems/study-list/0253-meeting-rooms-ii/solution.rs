// The rooms needed are the most meetings that run at one moment. At equal times, an end (-1) is sorted
// before a start (+1), so its room can be used again.

impl Solution {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let mut changes: Vec<_> =
            intervals.iter().flat_map(|meeting| [(meeting[0], 1), (meeting[1], -1)]).collect();
        changes.sort_unstable();
        let (mut running, mut most) = (0, 0);
        for (_, change) in changes {
            running += change;
            most = most.max(running);
        }
        most
    }
}
