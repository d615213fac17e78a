from dataclasses import dataclass, field  # records


@dataclass(order=True)  # ordered by steps
class Item:
    steps: int  # so far
    gene: str = field(compare=False)  # not compared


class Solution:
    def minMutation(self, startGene, endGene, bank):
        heap, left = [Item(0, startGene)], dict.fromkeys(bank)  # start
        try:  # an empty heap ends it
            while True:  # for ever
                item = heappop(heap)  # nearest
                if item.gene == endGene:  # found
                    return item.steps
                for gene in [*left]:  # a copy
                    if sum(map(str.__ne__, gene, item.gene)) == 1:  # one apart
                        del left[gene]  # used
                        heappush(heap, Item(item.steps + 1, gene))  # later
        except IndexError:  # nothing left
            return -1
        finally:  # always
            left.clear()
