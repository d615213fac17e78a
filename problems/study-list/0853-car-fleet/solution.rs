// A car leads a fleet exactly if it would arrive later than the fleet ahead of it. Times are
// fractions, and multiplying crosswise compares them without rounding.

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let distances = position.into_iter().map(|start| i64::from(target - start));
        let mut cars: Vec<(i64, i64)> = distances.zip(speed.into_iter().map(i64::from)).collect();
        cars.sort_unstable();
        let (mut fleets, mut leader_distance, mut leader_speed) = (0, 0, 1);
        for (distance, speed) in cars {
            if distance * leader_speed > leader_distance * speed {
                fleets += 1;
                (leader_distance, leader_speed) = (distance, speed);
            }
        }
        fleets
    }
}
