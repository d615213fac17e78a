// Input: s = "  one   #two // three "
// Output: "three // #two one"
function reverseWords(s: string): string { return s.trim().split(/\s+/).reverse().join(" "); }
