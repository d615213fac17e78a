class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        # Each round allows one more flight, and k stops are k + 1 flights.
        cheapest = {src: 0}
        for _ in range(k + 1):
            before = cheapest.copy()
            for origin, city, price in flights:
                if origin in before:
                    total = before[origin] + price
                    if city not in cheapest or total < cheapest[city]:
                        cheapest[city] = total
        return cheapest.get(dst, -1)
