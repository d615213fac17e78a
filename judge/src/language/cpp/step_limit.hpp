// Stops an edited copy of a solution after a given number of steps.

long steps_left_ = 1 << 30;

void tick_() {
    if (steps_left_-- < 0) judge_stops("step limit reached");
}

// Each copy calls this before it sets up its global variables, so that a crash there has a line.
int loads_(int line) { return fprintf(stderr, "variants:%d\n", line); }
