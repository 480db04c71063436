"""Rules of thumb for attacking, blocking and splitting damage."""

from itertools import combinations

from dicehall.games.dice_mage.bots.judging import Sight, hit, kills, worth
from dicehall.games.dice_mage.engine.combat import lethal
from dicehall.games.dice_mage.engine.pieces import Unit


def _can_block(blocker: Unit, attacker: Unit) -> bool:
    return "FLYING" not in attacker.keywords or bool(blocker.keywords & {"FLYING", "RANGED"})


def _block_gain(attacker: Unit, blockers: tuple[Unit, ...]) -> float:
    """What the defender gains in units from this block, if the attacker kills the best it can."""
    dealt = sum(hit(blocker.attack, attacker) for blocker in blockers)
    gain = worth(attacker) if attacker.damage + dealt >= attacker.defence else 0.0
    left = attacker.attack
    for blocker in sorted(blockers, key=worth, reverse=True):
        if lethal(blocker) <= left:
            left -= lethal(blocker)
            gain -= worth(blocker)
    return gain


def _best_block(attacker: Unit, free: list[Unit]) -> tuple[float, tuple[Unit, ...]]:
    able = [unit for unit in free if _can_block(unit, attacker)]
    gangs = [gang for size in (1, 2) for gang in combinations(able, size)]
    options = [(_block_gain(attacker, gang) - 0.1 * len(gang), gang) for gang in gangs]
    return max(options, key=lambda option: option[0], default=(-99.0, ()))


def plan_blocks(attackers: list[Unit], defenders: list[Unit], life: int) -> dict[int, int]:
    """Each blocker's attacker: good blocks first, then whatever it takes to survive."""
    free = list(defenders)
    plan: dict[int, int] = {}
    through = {unit.id: unit.attack for unit in attackers}
    for attacker in sorted(attackers, key=lambda unit: -unit.attack):
        gain, gang = _best_block(attacker, free)
        if gang and gain + attacker.attack * 6 / life > 0:
            for blocker in gang:
                plan[blocker.id] = attacker.id
                through[attacker.id] -= _stops(blocker, attacker, through)
                free.remove(blocker)
    plan |= _stand_in_the_way(attackers, free, through, life)
    if sum(through.values()) < life:
        return plan
    # The good blocks may have used up units that were needed elsewhere.
    through = {unit.id: unit.attack for unit in attackers}
    return _stand_in_the_way(attackers, defenders, through, life)


def _stops(blocker: Unit, attacker: Unit, through: dict[int, int]) -> int:
    if not _can_block(blocker, attacker):
        return 0
    left = through[attacker.id]
    return min(left, lethal(blocker)) if "TRAMPLE" in attacker.keywords else left


def _stand_in_the_way(
    attackers: list[Unit], free: list[Unit], through: dict[int, int], life: int
) -> dict[int, int]:
    """Blocks that stop the most damage, until less than `life` is left in `through`."""
    plan: dict[int, int] = {}
    while sum(through.values()) >= life:
        # Of equal stoppers, those that could also block a flyer are kept back, then the dearer.
        options = [
            (stopped, not b.keywords & {"FLYING", "RANGED"}, -worth(b), b.id, attacker.id)
            for b in free
            for attacker in attackers
            if b.id not in plan and (stopped := _stops(b, attacker, through))
        ]
        if not options:
            break
        stopped, _, _, blocker, blocked = max(options)
        plan[blocker] = blocked
        through[blocked] -= stopped
    return plan


def _damage_past(attackers: list[Unit], defenders: list[Unit]) -> int:
    """What gets through if the defenders stop all that they can."""
    through = {unit.id: unit.attack for unit in attackers}
    for defender in sorted(defenders, key=lambda u: bool(u.keywords & {"FLYING", "RANGED"})):
        stops = [(_stops(defender, attacker, through), attacker.id) for attacker in attackers]
        if stops:
            stopped, blocked = max(stops)
            through[blocked] -= stopped
    return sum(through.values())


def plan_attack(sight: Sight) -> list[Unit]:
    """The attack that gains most against sensible blocks, and leaves enough at home."""
    ready = [u for u in sight.mine if u.attack and (u.attacking or not u.why_not_ready())]
    guards = [unit for unit in sight.theirs if not unit.tapped]
    if _damage_past(ready, guards) >= sight.foe["life"]:
        return ready
    ready.sort(key=lambda unit: _best_block(unit, guards)[0])
    options = [ready[:size] for size in range(len(ready) + 1)]
    return max(options, key=lambda attackers: _attack_gain(sight, attackers, guards))


def _attack_gain(sight: Sight, attackers: list[Unit], guards: list[Unit]) -> float:
    plan = plan_blocks(attackers, guards, sight.foe["life"])
    # A long stand-off helps nobody, so damage counts for more as the game goes on.
    per_damage = 0.5 + 4 / sight.foe["life"] + sight.me["turns"] / 30
    gain = 0.0
    for attacker in attackers:
        gang = tuple(unit for unit in guards if plan.get(unit.id) == attacker.id)
        gain += -_block_gain(attacker, gang) if gang else attacker.attack * per_damage
    home = [unit for unit in sight.mine if unit not in attackers]
    return gain - (20 if _damage_past(sight.theirs, home) >= sight.me["life"] else 0)


def choose_attacker(sight: Sight) -> str:
    waiting = [unit for unit in plan_attack(sight) if not unit.attacking]
    return f"send #{waiting[0].id}" if waiting else "done"


def choose_block(sight: Sight) -> str:
    attackers = [unit for unit in sight.theirs if unit.attacking]
    defenders = [unit for unit in sight.mine if not unit.tapped]
    plan = plan_blocks(attackers, defenders, sight.me["life"])
    moves = (f"block #{attacker} with #{blocker}" for blocker, attacker in plan.items())
    return next((move for move in moves if move in sight.legal), "done")


def choose_share(sight: Sight) -> str:
    """Just enough to kill this blocker, unless the damage is better kept for a later one."""
    blocker = sight.named(sight.legal[0].split()[-1])
    left = int(sight.legal[-1].split()[1])
    later = [u for u in sight.theirs if u.blocking == blocker.blocking and u.id > blocker.id]
    kept_for = [u for u in later if kills(left, u) and not kills(left - lethal(blocker), u)]
    move = f"assign {lethal(blocker)} to #{blocker.id}"
    if move in sight.legal and all(worth(unit) <= worth(blocker) for unit in kept_for):
        return move
    return sight.legal[0]
