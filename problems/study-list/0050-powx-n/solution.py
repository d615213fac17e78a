class Solution:
    def myPow(self, x: float, n: int) -> float:
        # Squaring x and halving n keeps power * x^n the same, until n is 0.
        if n < 0:
            x, n = 1 / x, -n
        power = 1.0
        while n > 0:
            if n % 2 == 1:
                power *= x
            x *= x
            n //= 2
        return power
