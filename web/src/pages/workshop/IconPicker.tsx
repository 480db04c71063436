import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import styles from "./Editor.module.css";

interface Props {
  names: string[];
  chosen?: string;
  Icon: FunctionComponent<{ icon: string }>;
  onPick(name: string): void;
}

/** Every icon with its name, narrowed by a search. */
export function IconPicker({ names, chosen, Icon, onPick }: Props) {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const found = names.filter((name) => words.every((word) => name.includes(word)));
  return (
    <div class={styles.icons}>
      <input
        type="search"
        aria-label="Search the icons"
        placeholder={`Search ${names.length} icons`}
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      {found.length === 0 && <small role="status">No icon has that in its name.</small>}
      <ul aria-label="Icons" data-scrolls>
        {found.map((name) => (
          <li key={name}>
            <button type="button" aria-pressed={name === chosen} onClick={() => onPick(name)}>
              <Icon icon={name} />
              <small>{name}</small>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
