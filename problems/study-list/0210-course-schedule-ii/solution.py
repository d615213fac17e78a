from collections import deque


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        # A course enters the queue when its last prerequisite is taken. One on a cycle never does.
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        missing = [0] * numCourses
        for course, before in prerequisites:
            unlocks[before].append(course)
            missing[course] += 1
        ready = deque(course for course in range(numCourses) if missing[course] == 0)
        order = []
        while ready:
            taken = ready.popleft()
            order.append(taken)
            for course in unlocks[taken]:
                missing[course] -= 1
                if missing[course] == 0:
                    ready.append(course)
        return order if len(order) == numCourses else []
