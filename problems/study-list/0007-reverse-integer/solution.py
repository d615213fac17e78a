class Solution:
    def reverse(self, x: int) -> int:
        # The digits move one at a time. The check comes first, so the answer never passes the limit.
        limit = 2**31 if x < 0 else 2**31 - 1
        rest, answer = abs(x), 0
        while rest:
            rest, digit = divmod(rest, 10)
            if answer > (limit - digit) // 10:
                return 0
            answer = answer * 10 + digit
        return -answer if x < 0 else answer
