class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        # Drive from station 0 and allow a debt. Starting where it is deepest, there is never one.
        start = balance = lowest = 0
        for station, (gained, used) in enumerate(zip(gas, cost)):
            if balance < lowest:
                start, lowest = station, balance
            balance += gained - used
        return start if balance >= 0 else -1
