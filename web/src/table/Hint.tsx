import { useState } from "preact/hooks";
import { api } from "../api/requests";
import { useBoard } from "../board/context";
import "../styles/coach.css";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { percent } from "../ui/words";

function Hint() {
  const { id, token, named } = useBoard();
  const [advice, problem] = useLoaded(() => api.hint(id, token));
  return (
    <div class="advice" aria-live="polite">
      <Problem text={problem} />
      <p>{advice ? named(advice.reason) : !problem && "Working it out."}</p>
      <ul>
        {advice?.options.map(({ move, label, points, chance }) => (
          <li key={move} class={move === advice.move ? "best" : ""}>
            <h3>{label}</h3>
            <p>
              <b>{points.toFixed(1)}</b> points on average
            </p>
            <p>
              <b>{percent(chance)}</b> to win the game
            </p>
          </li>
        ))}
      </ul>
      <small>{advice?.caveat}</small>
    </div>
  );
}

export function HintButton() {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setIsOpen(true)}>
        Hint
      </button>
      {isOpen && (
        <Dialog title="Hint" onClose={() => setIsOpen(false)}>
          <Hint />
        </Dialog>
      )}
    </>
  );
}
