// Stops an edited copy of a solution after a given number of steps.

static mut STEPS_LEFT: i32 = i32::MAX;

pub fn set_step_limit(steps: i32) {
    // SAFETY: see `tick`.
    unsafe { STEPS_LEFT = steps }
}

pub fn tick() {
    // SAFETY: a solution runs on one thread. A `Cell` would be far slower in this unoptimised build.
    unsafe {
        assert!(STEPS_LEFT > 0, "step limit reached");
        STEPS_LEFT -= 1;
    }
}
