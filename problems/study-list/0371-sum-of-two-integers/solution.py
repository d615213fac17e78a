class Solution:
    def getSum(self, a: int, b: int) -> int:
        # XOR adds without carrying, and AND finds the carries. Python's integers have no last
        # bit, so a mask cuts them to 32 bits. If the highest of those is 1, the sum is negative.
        mask = 0xFFFFFFFF
        total, carries = a & mask, b & mask
        while carries:
            total, carries = total ^ carries, ((total & carries) << 1) & mask
        return ~(total ^ mask) if total >> 31 else total
