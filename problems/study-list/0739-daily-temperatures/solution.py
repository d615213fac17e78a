class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        # The stack has the days without a warmer day so far. The coldest is on top.
        waits = [0] * len(temperatures)
        waiting: list[int] = []
        for today, temperature in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
