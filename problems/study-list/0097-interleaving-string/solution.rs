// In row i, `can_mix[j]` says whether i letters of `s1` and j of `s2` make the start of `s3`. The last
// of those letters came from one of the two, so the entry above or the one on the left decides.

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (s1, s2, s3) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        if s1.len() + s2.len() != s3.len() {
            return false;
        }
        let mut can_mix = vec![false; s2.len() + 1];
        for i in 0..=s1.len() {
            for j in 0..=s2.len() {
                let from_s1 = i > 0 && can_mix[j] && s1[i - 1] == s3[i + j - 1];
                let from_s2 = j > 0 && can_mix[j - 1] && s2[j - 1] == s3[i + j - 1];
                can_mix[j] = i + j == 0 || from_s1 || from_s2;
            }
        }
        can_mix[s2.len()]
    }
}
