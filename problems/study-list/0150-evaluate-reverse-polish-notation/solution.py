class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        # An operator replaces the two values on top of the stack with its result.
        values: list[int] = []
        for token in tokens:
            if token not in ("+", "-", "*", "/"):
                values.append(int(token))
                continue
            right, left = values.pop(), values.pop()
            if token == "+":
                values.append(left + right)
            elif token == "-":
                values.append(left - right)
            elif token == "*":
                values.append(left * right)
            else:
                # `//` rounds down, but `int` rounds towards 0.
                values.append(int(left / right))
        return values[0]
