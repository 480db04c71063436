import { useState } from "preact/hooks";
import { keep } from "../api/keep";

/** The player's name, remembered by this browser as it is typed. */
export function NameField() {
  const [name, setName] = useState(keep.name);
  return (
    <label class="field">
      <span>Your name</span>
      <input
        value={name}
        maxLength={40}
        dir="auto"
        autocomplete="nickname"
        onInput={({ currentTarget }) => {
          setName(currentTarget.value);
          keep.setName(currentTarget.value);
        }}
      />
    </label>
  );
}
