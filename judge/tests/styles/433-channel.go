type state struct { // one item
	gene  string // letters
	steps int    // so far
}

func (own state) near(other string) (is bool) { // a method
	gap := 0
	defer func() { is = gap == 1 }() // set at the end
	for i := range other {
		switch { // no value
		case own.gene[i] != other[i]: // differs
			gap++
		default: // nothing
		}
	}
	return
}

func minMutation(startGene string, endGene string, bank []string) int {
	line, used := make(chan state, len(bank)+1), 0 // a channel as a queue
	line <- state{gene: startGene} // send
	for {
		select { // never blocks
		case own := <-line: // 接收
			if own.gene == endGene { return own.steps }
			for i, other := range bank {
				if used>>i&1 == 0 && own.near(other) { // bit set
					used |= 1 << i
					line <- state{other, own.steps + 1}
				}
			}
		default: // empty
			return -1
		}
	}
}
