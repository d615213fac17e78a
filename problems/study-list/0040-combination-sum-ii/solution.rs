// Each combination is built in ascending order. Of equal items, only the first is tried as the next
// one, so no combination is built twice.

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = Vec::new();
        Self::extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }

    fn extend(candidates: &[i32], missing: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if missing == 0 {
            found.push(chosen.clone());
        }
        for (i, &number) in candidates.iter().enumerate() {
            if number > missing {
                break;
            }
            if i == 0 || number != candidates[i - 1] {
                chosen.push(number);
                Self::extend(&candidates[i + 1..], missing - number, chosen, found);
                chosen.pop();
            }
        }
    }
}
