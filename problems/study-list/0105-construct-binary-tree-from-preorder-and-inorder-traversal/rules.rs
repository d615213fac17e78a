use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(are_of_one_tree),
    edge_cases: &[("least-and-greatest-values", "preorder = [3000,-3000], inorder = [-3000,3000]")],
    small: Small::Only(any_tree),
    large: &[
        Large::new("wide", 3_000, |rng, n| orders(rng, n, |rng, size| rng.usize(..size))),
        Large::new("left-path", 3_000, |rng, n| orders(rng, n, |_, size| size - 1)),
        Large::new("right-path", 3_000, |rng, n| orders(rng, n, |_, _| 0)),
    ],
    simpler: Some(without_a_value),
    same_method: &[106],
    ..Rules::USUAL
};

/// A node enters a stack in preorder, and leaves it in inorder.
fn are_of_one_tree(input: &Input) -> bool {
    let (mut stack, mut inorder) = (Vec::new(), input.ints(1).into_iter().peekable());
    for value in input.ints(0) {
        stack.push(value);
        while inorder.next_if(|next| stack.last() == Some(next)).is_some() {
            stack.pop();
        }
    }
    stack.is_empty()
}

fn any_tree(rng: &mut Rng, n: usize) -> Input {
    let inorder = distinct(rng, n, -(n as i64)..=n as i64);
    input![BinaryTree::of_any_form(rng, inorder.clone()).preorder(), inorder]
}

fn orders(rng: &mut Rng, n: usize, on_the_left: fn(&mut Rng, usize) -> usize) -> Input {
    let inorder = distinct(rng, n, -3_000..=3_000);
    input![BinaryTree::new(inorder.clone(), |size| on_the_left(rng, size)).preorder(), inorder]
}

fn without_a_value(input: &Input) -> Vec<Input> {
    let orders = [input.ints(0), input.ints(1)];
    let without = |removed: &i64| {
        let rest = |order: &Vec<i64>| order.iter().copied().filter(|own| own != removed).collect();
        Input(orders.iter().map(rest).collect())
    };
    orders[0].iter().take(50).map(without).collect()
}
