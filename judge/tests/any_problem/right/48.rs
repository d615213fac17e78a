//! Input: matrix = [[1,2],[3,4]]
//! Output: [[3,1],[4,2]]
pub struct Solution;
impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        matrix.reverse();
        for i in 0..matrix.len() { for j in 0..i { let t = matrix[i][j]; matrix[i][j] = matrix[j][i]; matrix[j][i] = t; } }
    }
}
#[cfg(test)]
mod tests {
    #[test]
    fn works() {}
}
