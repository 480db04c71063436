"""Makes up valid packs and positions from the grammar of M46."""

from .table import spell_card, trap_card, unit_card

KEYWORDS = ["FLYING", "RANGED", "ARMOR", "LIFELINK", "HASTE", "TRAMPLE", "DEADLY", "LURE"]
SCHOOLS = {"Necromancy": "B", "Pyromancy": "R", "Cryomancy": "U", "Verdancy": "G"}
DECKS = ["necro", "pyro", "cryo", "Verdancy"]
FILTERS = ["any", "mine", "enemy", "other", "attacking", "Knight", "neutral", *DECKS, *KEYWORDS]
TRIGGERS = ["SUMMON", "ATTACK", "DEATH", "KILL", "END", "START", "BLOCK", "ROLL(4)", "FIGHT(any)"]
WATCHED = ["SUMMON", "ATTACK", "BLOCK", "DEATH"]
PLAYERS = ["any/player", "player", "enemy,any/player", "mine,Knight/player"]
COSTS = ["life {}", "discard {}", "gold {}", "mana {} R"]


class Inventor:
    def __init__(self, rng):
        self.rng, self.pick = rng, rng.choice

    def filters(self):
        word = self.pick(FILTERS)
        return self.pick(["any", "enemy", word, f"!{word}", f"mine,{word}/{self.pick(FILTERS)}"])

    def amount(self, has_x, least=0):
        counts = [f"count({self.filters()})", "count(dead)", "hand", *["X"] * has_x]
        return self.pick([least, 1, 2, 3, self.pick(counts), self.pick(counts)])

    def condition(self, has_dice=True):
        """Most steps have none."""
        figures = ["life", "life(foe)", "hand", f"count({self.filters()})", *["die"] * has_dice]
        left, right = self.pick(figures), self.pick([1, 3, 25, self.pick(figures)])
        test = f" if({left}{self.pick(['<=', '>=', '<', '>', '='])}{right})"
        return test * (self.rng.random() < 0.25)

    def trigger(self):
        """Its text, and whether `it` is then a unit."""
        if self.rng.random() < 0.75:
            return self.pick(TRIGGERS), False
        word = self.pick(WATCHED)
        return f"{word}({self.filters()})", word != "DEATH"

    def selection(self, filters, has_x):
        limit = self.amount(has_x, least=1)
        return self.pick([f"one({filters})", f"all({filters})", f"upto({limit},{filters})"])

    def stats(self):
        return f"{self.rng.randint(-2, 3)}/{self.rng.randint(-2, 3)}"

    def steps(self, is_unit=False, has_x=False, it_is_a_unit=False):
        steps = []
        for _ in range(self.rng.randint(1, 3)):
            n, keyword = self.amount(has_x), self.pick(KEYWORDS)
            n = self.pick(["die", "dice(2)"]) if self.rng.random() < 0.15 else n
            kind = self.pick(["units", "units", "units", "players", "dead", "plain", "plain"])
            if kind == "units":
                verbs = [f"damage {n}", f"damage {n}", "destroy", "tap", "untap", "bounce", "steal"]
                verbs += ["borrow", f"boost {self.stats()}", f"counter {self.stats()} {n}"]
                verbs += [f"grant {keyword}", f"strip {keyword}", "freeze"]
                aims = [self.selection(self.filters(), has_x), *["self"] * is_unit]
                steps.append(f"{self.pick(verbs)} {self.pick(aims + ['it'] * it_is_a_unit)}")
            elif kind == "players":
                verb = self.pick([f"damage {n}", "pluck"])
                aimed = self.selection("player" if verb == "pluck" else self.pick(PLAYERS), has_x)
                steps.append(f"{verb} {self.pick(['you', 'foe', 'players', aimed, aimed])}")
            elif kind == "dead":
                steps.append(f"revive {self.selection('dead', has_x)}")
            else:
                deck, gain = self.pick(DECKS), self.pick(["gold", "life", "B", "R", "G"])
                plain = [f"draw {n} {deck}", f"search {deck}", f"discard {n}", f"gain {n} {gain}"]
                steps.append(self.pick([*plain, f"roll {n}", "token Sprite"]))
            steps[-1] += self.condition()
            if kind != "plain":
                it_is_a_unit = kind != "players"
        return "; ".join(steps)

    def paid(self, trigger):
        costs = [cost.format(self.pick([1, "X"])) for cost in COSTS if self.rng.random() < 0.2]
        costs += ["tap"] * (trigger == "ACT" and self.rng.random() < 0.5)
        steps = self.steps(trigger == "ACT", has_x="X" in "".join(costs))
        return f"{trigger}({','.join(costs)}): {steps}"

    def unit(self, name, **cells):
        abilities = []
        for _ in range(self.rng.randint(0, 3)):
            gift = self.pick([f"boost {self.stats()}", f"grant {self.pick(KEYWORDS)}"])
            heads = [self.trigger() for _ in range(3)]
            triggered = [f"{head}: {self.steps(True, it_is_a_unit=it)}" for head, it in heads]
            aura = f"AURA: {gift} {self.pick(['self', f'all({self.filters()})'])}"
            aura += self.condition(has_dice=False)
            abilities.append(self.pick([self.paid("ACT"), aura, *triggered]))
        stats = f"{self.rng.randint(0, 4)}/{self.rng.randint(1, 4)}"
        keywords = " ".join(self.rng.sample(KEYWORDS, self.rng.randint(0, 2)))
        classes = self.pick(["Infantry", "Archer Knight"])
        cells = {"copies": "8", "keywords": keywords, "classes": classes, **cells}
        return unit_card(name, " & ".join(abilities), stats, **cells)

    def cards(self):
        cards = [self.unit("Sprite", deck="Tokens"), self.unit("Recruit", deck="Basic", cost="1")]
        cards += [self.unit("Hireling"), self.unit("Sellsword", cost="2")]
        for school, colour in SCHOOLS.items():
            cards.append(self.unit(f"Beast {colour}", deck=school, cost=f"1{colour}"))
            spell = spell_card(f"Spell {colour}", self.paid("CAST"), deck=school, cost=colour)
            cards.append({**spell, "copies": "8", "keywords": self.pick(["", "LIFELINK"])})
        for window in ("combat", "spell", "summon"):
            steps = self.steps(it_is_a_unit=window == "summon")
            steps += "; negate it" * (window == "spell" and self.rng.random() < 0.5)
            cards.append(trap_card(f"Trap {window}", f"TRAP({window}): {steps}"))
        return cards

    def position(self, cards):
        def some(names, most):
            return self.rng.sample(names, self.rng.randint(0, most))

        units = [card["name"] for card in cards if "atk" in card]
        held = [card["name"] for card in cards if card["deck"] not in ("Tokens", "Traps")]
        traps = [card["name"] for card in cards if card["deck"] == "Traps"]
        marks = [
            "tapped",
            "sick",
            "frozen",
            "stolen",
            "damage 1",
            "boost 1/2",
            "counters 1/-1",
            "loses ARMOR",
        ]
        keys = {"active": self.pick(["p1", "p2"])}
        keys["phase"] = self.pick(["resources", "action", "combat", "discard"])
        for p in ("p1", "p2"):
            army = [f"{name} ({', '.join(some(marks, 2))})" for name in some(units, 3)]
            keys |= {
                f"{p}_units": ", ".join(army),
                f"{p}_hand": ", ".join(some(held, 6)),
                f"{p}_traps": ", ".join(some(traps, 3)),
                f"{p}_graveyard": ", ".join(some(["Recruit", "Hireling"], 2)),
                f"{p}_unlocked": "Infantry Knight traps",
                f"{p}_faces": "B R U G gold gold",
                f"{p}_mana": "3B 3R 3U 3G",
                f"{p}_gold": self.rng.randint(0, 9),
                f"{p}_sheets": self.rng.randint(1, 2),
                f"{p}_turns": 56,
            }
        return keys
