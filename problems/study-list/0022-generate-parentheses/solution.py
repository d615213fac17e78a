class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        # A prefix can be finished exactly if it has at most n of "(", and no more of ")".
        strings = []
        prefix: list[str] = []

        def finish(opened: int, closed: int) -> None:
            if closed == n:
                strings.append("".join(prefix))
            if opened < n:
                prefix.append("(")
                finish(opened + 1, closed)
                prefix.pop()
            if closed < opened:
                prefix.append(")")
                finish(opened, closed + 1)
                prefix.pop()

        finish(0, 0)
        return strings
