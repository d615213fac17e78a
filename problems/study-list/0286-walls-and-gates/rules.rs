use crate::making::*;

const WALL: i32 = -1;
const GATE: i32 = 0;
const ROOM: i32 = i32::MAX;

// No large case is an open hall, so that a depth-first search which corrects its distances passes.
pub const RULES: Rules = Rules {
    small: Small::Only(few_gates),
    count: Some(1_000),
    large: &[
        // A search from each room is too slow here.
        Large::new("one-long-corridor", 250, |_, n| one_gate(painted(winding_map(n), ROOM, WALL))),
        Large::new("many-gates", 250, |rng, n| {
            input![square_area(n, |_, _| pick(rng, &[WALL, GATE, ROOM]))]
        }),
    ],
    ..Rules::USUAL
};

fn few_gates(rng: &mut Rng, n: usize) -> Input {
    let mut rooms = painted(small_map(rng, n), ROOM, WALL);
    for _ in 0..rng.usize(..=3) {
        let (row, column) = (rng.usize(..rooms.len()), rng.usize(..rooms[0].len()));
        rooms[row][column] = GATE;
    }
    input![rooms]
}

fn one_gate(mut rooms: Vec<Vec<i32>>) -> Input {
    rooms[0][0] = GATE;
    input![rooms]
}
