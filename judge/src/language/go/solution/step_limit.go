package solution

// An edited copy of a solution is stopped after this many more steps.
var stepsLeft_ = 1 << 30

func tick_() {
	if stepsLeft_--; stepsLeft_ < 0 {
		panic("step limit reached")
	}
}
