class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        # A car that would arrive no later than the fleet ahead of it joins that fleet.
        # With these limits, a float is precise enough to tell any two times apart.
        arrivals: list[float] = []
        for start, own_speed in sorted(zip(position, speed), reverse=True):
            time = (target - start) / own_speed
            if not arrivals or time > arrivals[-1]:
                arrivals.append(time)
        return len(arrivals)
