/** Stops an edited copy of a solution after a given number of steps. */
final class StepLimit_ {
    static int left;

    static void tick() {
        if (left-- < 0) {
            throw new Error("step limit reached");
        }
    }
}
