import { useTable } from "../../table/context";
import { Dialog } from "../../ui/Dialog";
import { titled } from "../../ui/words";
import { Art, CLASS_ICONS, KEYWORDS } from "./Art";
import { BigCard } from "./BigCard";
import { statesOf } from "./Card";
import { keywordName } from "./CardParts";
import { type Inspected, useDuel } from "./duel";
import styles from "./Inspector.module.css";
import { PURCHASES } from "./purchases";
import { AbilitySigns } from "./Signs";
import { unitsOf } from "./script";
import type { Move } from "./types";

function labelOf({ verb, ability, unlock }: Move): string {
  if (unlock) return `Unlock ${PURCHASES[unlock]?.label} and recruit`;
  if (verb !== "use") return titled(verb);
  return ability ? `Use ability ${ability}` : "Use ability";
}

interface Props {
  card: Inspected;
  onClose(): void;
}

/** A card enlarged, with its signs explained, and what can be done with it or why not. */
export function Inspector({ card: { name, unit: id, verbs }, onClose }: Props) {
  const { view, cards, legal, refused, attack, hinted, play } = useDuel();
  const { named } = useTable();
  const card = cards[name];
  if (!card) return null;
  const unit = unitsOf(view).find((unit) => unit.id === id);
  const concerns = (move: Move) =>
    move.verb === "use" ? move.unit === id : move.card === name && verbs.includes(move.verb);
  const actions = [...legal, ...refused.filter((move) => move.unlock)]
    .filter(concerns)
    .map((move): [string, string, () => void] => [labelOf(move), move.move, () => play(move)]);
  if (id && attack.ready.includes(id))
    actions.push(["Attack with it", `attack with ${id}`, () => attack.add([id])]);
  const why = refused.find((move) => concerns(move) && !move.unlock)?.reason;
  return (
    <Dialog title={name} onClose={onClose}>
      <div class={styles.inspector}>
        <BigCard card={card} unit={unit} />
        <div>
          <p>
            {card.classes.map((word) => (
              <b key={word}>
                <Art icon={CLASS_ICONS[word]} /> {word}.{" "}
              </b>
            ))}
            {card.kind === "unit" &&
              `It deals ${(unit ?? card).atk} damage, and dies on taking ${(unit ?? card).defence} in one turn.`}
          </p>
          {(unit ?? card).keywords.map((word) => (
            <p key={word}>
              <Art icon={KEYWORDS[word]?.icon} /> <b>{keywordName(word)}.</b>{" "}
              {KEYWORDS[word]?.meaning}
            </p>
          ))}
          {card.abilities.map((ability, index) => (
            <p key={index}>
              <AbilitySigns ability={ability} /> {ability.brief}
            </p>
          ))}
          {unit && statesOf(unit).length > 0 && <p>{titled(statesOf(unit).join(", "))}.</p>}
          {unit && (unit.atk !== card.atk || unit.defence !== card.defence) && (
            <p>
              It is printed as {card.atk}/{card.defence}.
            </p>
          )}
          {why && <p class={styles.why}>{named(why)}</p>}
        </div>
        <div class="choices" data-needed>
          {actions.map(([label, cue, act]) => (
            <button
              key={label}
              type="button"
              class="main"
              data-cue={cue}
              data-hinted={hinted[0] === cue || undefined}
              onClick={() => {
                act();
                onClose();
              }}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
