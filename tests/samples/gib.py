"""A game as Tygem saves it. It may break the rules, which only warns."""

NAMES = ["Ash (2D)", "Birch (11K)", "申眞 (9P)", "a]b"]


def generate(rng):
    header = [f"\\[GAME{side}NAME={rng.choice(NAMES)}\\]" for side in ("BLACK", "WHITE")]
    header.append(f"\\[GAMEINFOMAIN=GRLT:{rng.choice([0, 1, 3, 4])},ZIPSU:35,GONGJE:65\\]")
    moves = [
        f"STO 0 {ply + 2} {ply % 2 + 1} {rng.randrange(19)} {rng.randrange(19)}"
        for ply in range(rng.randrange(30))
    ]
    return "\n".join(["\\HS", *header, "\\HE", "\\GS", "INI 0 1 0 &4", *moves, "\\GE"])
