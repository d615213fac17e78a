// Input: s = "([]{})"
// Output: true
// Input: s = "(]"
// Output: false
function isValid(s: string): boolean {
    const pair: Record<string, string> = { ')': '(', ']': '[', '}': '{' }, stack: string[] = [];
    for (const c of s) { if (!(c in pair)) stack.push(c); else if (stack.pop() !== pair[c]) return false; }
    return stack.length === 0;
};
