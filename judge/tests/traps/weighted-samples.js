function minCost(begin, end, words, cost) {
  return cost.sort();
}
