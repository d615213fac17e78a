from collections import defaultdict, deque


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        # An airport with no ticket left must come after all that is not yet written down.
        destinations: defaultdict[str, deque[str]] = defaultdict(deque)
        for origin, destination in sorted(tickets):
            destinations[origin].append(destination)
        backwards: list[str] = []

        def visit(airport: str) -> None:
            while destinations[airport]:
                visit(destinations[airport].popleft())
            backwards.append(airport)

        visit("JFK")
        return backwards[::-1]
