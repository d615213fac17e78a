"""
把字母异位词分组。可以按任意顺序返回结果列表。

示例 1:
输入: strs = ["pot", "top", "act", "opt", "cat", "dog"]
输出: [["dog"],["act","cat"],["pot","top","opt"]]

示例 2:
输入: strs = [""]
输出: [[""]]

提示：
1 <= strs.length <= 104
"""
class Solution(object):
    def groupAnagrams(self, strs):
        """
        :type strs: List[str]
        :rtype: List[List[str]]
        """
        groups = collections.defaultdict(list)
        for s in strs:
            groups[tuple(sorted(s))].append(s)
        return list(groups.values())
