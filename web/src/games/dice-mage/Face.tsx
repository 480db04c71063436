import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Art, CLASS_ICONS, Cost, KEYWORDS, MARKS } from "./Art";
import { type FaceProps, keywordName, Picture, Stats } from "./CardParts";
import parts from "./CardParts.module.css";
import styles from "./Face.module.css";
import { AbilitySigns } from "./Signs";
import type { Unit } from "./types";

/** In letters of the usual width. An m or a w is half as wide again. */
const longestWord = (name: string) =>
  Math.max(...name.split(" ").map((word) => word.length + (word.match(/[mw]/gi)?.length ?? 0) / 2));

function markOf({ attacking, blocking, frozen, sick }: Unit): keyof typeof MARKS | undefined {
  if (attacking) return "attack";
  if (frozen) return "frozen";
  return blocking ? "block" : sick ? "sick" : undefined;
}

/** Marks a card's face with `data-signs` for as long as its words would not fit on it. */
function useSignsWhenSmall(content: string) {
  const face = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = face.current as HTMLSpanElement;
    const resizes = new ResizeObserver(() => {
      box.removeAttribute("data-signs");
      box.toggleAttribute("data-signs", box.scrollHeight > box.clientHeight + 1);
    });
    resizes.observe(box);
    document.fonts.ready.then(() => {
      resizes.disconnect();
      if (box.isConnected) resizes.observe(box);
    });
    return () => resizes.disconnect();
  }, [content]);
  return face;
}

/** What is printed on a card on the table. It has signs in place of words where it is small. */
export function Face({ card, unit, children }: FaceProps & { children?: ComponentChildren }) {
  const { keywords } = unit ?? card;
  const face = useSignsWhenSmall(`${keywords} ${!!children}`);
  const ruled = card.classes.filter((name) => CLASS_ICONS[name]);
  const mark = unit && markOf(unit);
  return (
    <span ref={face} class={styles.face}>
      <span class={parts.name} data-part="name" style={{ "--letters": longestWord(card.name) }}>
        {card.name}
      </span>
      <Picture card={card} />
      <span class={parts.corner} data-part="corner" data-mark={mark}>
        {unit ? mark && <Art icon={MARKS[mark]} /> : <Cost card={card} />}
      </span>
      <Stats card={card} unit={unit} />
      <span class={parts.words} data-part="words">
        <i>{card.classes.join(" ")}</i> <b>{keywords.map(keywordName).join(", ")}</b>
        <span>
          {card.has_own_text ? card.text : card.abilities.map(({ brief }) => brief).join(" ")}
        </span>
      </span>
      <span class={styles.signs} data-part="signs" aria-hidden="true">
        {ruled.map((name) => (
          <span key={name} class={styles.badge}>
            <Art icon={CLASS_ICONS[name]} />
          </span>
        ))}
        {!ruled.length && <i>{card.classes[0]}</i>}
        {keywords.map((word) => (
          <Art key={word} icon={KEYWORDS[word]?.icon} />
        ))}
        {card.abilities.map((ability, index) => (
          <AbilitySigns key={index} ability={ability} />
        ))}
      </span>
      {children}
    </span>
  );
}
