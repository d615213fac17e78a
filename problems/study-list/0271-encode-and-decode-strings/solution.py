class Codec:
    # The length of each string comes before it, so a string may hold any character.
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        start = 0
        while start < len(s):
            mark = s.index("#", start)
            end = mark + 1 + int(s[start:mark])
            strs.append(s[mark + 1 : end])
            start = end
        return strs
