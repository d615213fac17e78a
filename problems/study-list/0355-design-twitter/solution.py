import heapq
from collections import defaultdict
from itertools import islice


class Twitter:
    def __init__(self) -> None:
        self.time = 0
        self.tweets: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        self.followees: defaultdict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.time += 1
        self.tweets[userId].append((self.time, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        # Each author's tweets are in order of time. `merge` uses a heap, and stops when we do.
        authors = self.followees[userId] | {userId}
        newest = heapq.merge(*(reversed(self.tweets[author]) for author in authors), reverse=True)
        return [tweet_id for _, tweet_id in islice(newest, 10)]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].discard(followeeId)
