struct Walk<'a> { grid: &'a mut Vec<Vec<i32>>, cells: Vec<(usize, usize)> } // borrows

impl Walk<'_> {
    fn enter(&mut self, r: usize, c: usize) -> Option<()> { // if open
        let cell = self.grid.get_mut(r)?.get_mut(c)?; // bounds
        if *cell == 0 { *cell = 1; self.cells.push((r, c)) } // mark
        Some(())
    }
}

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        const WAYS: [usize; 3] = [usize::MAX, 0, 1]; // wrapping
        let last = grid.len() - 1;
        let mut walk = Walk { grid: &mut grid, cells: vec![] }; // state
        walk.enter(0, 0);
        let mut length; // set below
        length = 0;
        while !walk.cells.is_empty() { // 每一层
            length += 1;
            #[allow(unused_parens)] // an attribute
            for (r, c) in std::mem::take(&mut walk.cells) {
                if (r, c) == (last, last) { return length } else if r > last { unreachable!() }
                for a in WAYS { for b in WAYS { _ = walk.enter(r.wrapping_add(a), c.wrapping_add(b)); } } // nine
            }
        }
        -1 // none
    }
}
