// Input: strs = ["a b",""]
// Output: ["a b",""]
type Codec struct{}

func (codec *Codec) Encode(strs []string) string {
	return strings.Join(strs, "\x00")
}

func (codec *Codec) Decode(code string) []string {
	return strings.Split(code, "\x00")
}
