import { keep } from "../api/keep";
import { untilAnswered } from "../api/requests";
import { sitDown } from "../api/seating";
import { useBoard } from "../board/context";
import { useAction } from "../ui/hooks";
import { NameField } from "../ui/NameField";
import { Problem } from "../ui/Problem";

export function JoinForm({ label, onJoined }: { label: string; onJoined(token: string): void }) {
  const { id } = useBoard();
  const { run, problem, isBusy } = useAction();
  function join(event: Event): void {
    event.preventDefault();
    run(async () =>
      onJoined(await untilAnswered(() => sitDown(id, keep.name().trim() || "Guest"))),
    );
  }
  return (
    <>
      <form class="invite" onSubmit={join}>
        <NameField />
        <button type="submit" class={isBusy ? "main pending" : "main"}>
          {label}
        </button>
      </form>
      <Problem text={problem} />
    </>
  );
}
