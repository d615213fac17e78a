import contextlib  # for suppress


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        free = {complex(r, c) for r, row in enumerate(grid) for c, v in enumerate(row) if not v}  # cells
        goal, ring, count = complex(len(grid) - 1, len(grid) - 1), {0j} & free, 0  # set-up

        def grow():  # one ring
            nonlocal ring, free, count  # shared
            free -= ring  # seen
            ring = free & {z + complex(a, b) for z in ring for a, b in product((-1, 0, 1), repeat=2)}
            count += 1  # one more

        with contextlib.suppress(KeyError):  # never raised
            while ring \
                    and goal not in ring:  # a continued line
                grow()
        return count + 1 if ring else -1  # the answer
