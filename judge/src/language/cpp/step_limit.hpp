// Stops an edited copy of a solution after a given number of steps.

long steps_left_ = 1 << 30;

void tick_() {
    if (steps_left_-- < 0) judge_stops("step limit reached");
}
