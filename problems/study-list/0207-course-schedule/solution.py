class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        # A course is ready when none of its prerequisites is missing. One on a cycle never is.
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        missing = [0] * numCourses
        for course, before in prerequisites:
            unlocks[before].append(course)
            missing[course] += 1
        ready = [course for course in range(numCourses) if missing[course] == 0]
        while ready:
            for course in unlocks[ready.pop()]:
                missing[course] -= 1
                if missing[course] == 0:
                    ready.append(course)
        return not any(missing)
