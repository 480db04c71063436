import type { Section } from "../api/types";
import "../styles/board.css";
import { SectionCard } from "./SectionCard";

const cards = (sections: Section[]) =>
  sections.map((section) => <SectionCard key={section.title} section={section} />);

/** Any game's position as headed lists and tables. It has no code for any one game. */
export function TextBoard({ sections }: { sections: Section[] }) {
  const rest = sections.filter((section) => !section.wide);
  const columns = [...new Set(rest.map((section) => section.column))];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="text-board" aria-label="Position" tabIndex={0}>
      {cards(sections.filter((section) => section.wide))}
      {columns.length > 1 ? (
        <div class="pinned">
          {columns.map((column) => (
            <div key={column}>{cards(rest.filter((section) => section.column === column))}</div>
          ))}
        </div>
      ) : (
        <div class="flowing">{cards(rest)}</div>
      )}
    </section>
  );
}
