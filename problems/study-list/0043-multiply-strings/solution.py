class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        # As on paper: each digit of num1 adds one shifted row. The lowest place comes first.
        product = [0] * (len(num1) + len(num2))
        digits = [int(digit) for digit in reversed(num2)]
        for i, factor in enumerate(map(int, reversed(num1))):
            carry = 0
            for j, digit in enumerate(digits):
                carry, product[i + j] = divmod(product[i + j] + factor * digit + carry, 10)
            product[i + len(digits)] = carry
        return "".join(map(str, reversed(product))).lstrip("0") or "0"
