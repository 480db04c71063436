import { useState } from "preact/hooks";
import { api } from "../api/requests";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { partsOf } from "./registry";

function Cards({ game }: { game: string }) {
  const [loaded, problem] = useLoaded(() =>
    Promise.all([partsOf(game).loadBrowser?.(), api.reference(game)]),
  );
  const [parts, reference] = loaded ?? [];
  return parts ? <parts.Browser reference={reference} /> : <Problem text={problem} />;
}

/** Opens the game's card browser, if it has one. */
export function CardsButton({ game }: { game: string }) {
  const [isOpen, setIsOpen] = useState(false);
  if (!partsOf(game).loadBrowser) return null;
  return (
    <>
      <button type="button" class="quiet" onClick={() => setIsOpen(true)}>
        Browse the cards
      </button>
      {isOpen && (
        <Dialog title="The cards" onClose={() => setIsOpen(false)}>
          <Cards game={game} />
        </Dialog>
      )}
    </>
  );
}
