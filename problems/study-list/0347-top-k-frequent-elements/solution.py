from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        # buckets[c] holds the numbers that appear c times, so nothing needs sorting.
        counts = Counter(nums)
        buckets: list[list[int]] = [[] for _ in range(max(counts.values()) + 1)]
        for number, count in counts.items():
            buckets[count].append(number)
        by_count = [number for bucket in reversed(buckets) for number in bucket]
        return by_count[:k]
