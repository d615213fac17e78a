// The search either takes the first candidate once more, or gives it up for good. So each
// combination is built in only one order.

impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        Self::choose(&candidates, target, &mut Vec::new(), &mut found);
        found
    }

    fn choose(candidates: &[i32], missing: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if missing == 0 {
            found.push(chosen.clone());
            return;
        }
        let Some((&first, rest)) = candidates.split_first() else { return };
        if first <= missing {
            chosen.push(first);
            Self::choose(candidates, missing - first, chosen, found);
            chosen.pop();
        }
        Self::choose(rest, missing, chosen, found);
    }
}
