import { useState } from "preact/hooks";
import { storage } from "../../session/storage";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { Problem } from "../../ui/Problem";
import type { WorkshopProps } from "./Workshop";

function Loaded({ onClose, ...props }: WorkshopProps & { onClose(): void }) {
  const [module, problem] = useLoaded(() => import("./Workshop"));
  if (!module && !problem) return null;
  return (
    <Dialog title="The workshop" onClose={onClose}>
      {module ? <module.Workshop {...props} /> : <Problem text={problem} />}
    </Dialog>
  );
}

/** Opens the workshop, if the game has cards to edit. A tab that was editing a card goes back to it. */
export function WorkshopButton(props: WorkshopProps) {
  const { name, options } = props.game;
  const [isOpen, setIsOpen] = useState(() => !!storage.editing(name));
  if (!options.some((option) => option.name === "pack")) return null;

  function close(): void {
    storage.setEditing(name, undefined);
    setIsOpen(false);
  }

  return (
    <>
      <button type="button" class="quiet" onClick={() => setIsOpen(true)}>
        Workshop
      </button>
      {isOpen && <Loaded {...props} onClose={close} />}
    </>
  );
}
