import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../api/requests";

/** What a request gave, once it has, or why it failed. */
export function useLoaded<T>(load: () => Promise<T>, key = ""): [T | undefined, string] {
  const [state, setState] = useState<[T | undefined, string]>([undefined, ""]);
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setState([value, ""]),
      (error) => current && setState([undefined, messageOf(error)]),
    );
    return () => {
      current = false;
    };
  }, [key]);
  return state;
}

/** Runs one action at a time, and holds the reason if it fails. */
export function useAction(): { run(work: () => Promise<unknown>): void; problem: string } {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  function run(work: () => Promise<unknown>): void {
    if (busy) return;
    setBusy(true);
    setProblem("");
    work()
      .catch((error) => setProblem(messageOf(error)))
      .finally(() => setBusy(false));
  }
  return { run, problem };
}

/** Draws the component again on every animation frame, for as long as something is moving. */
export function useFrames(isMoving: boolean): void {
  const [, redraw] = useState(0);
  useLayoutEffect(() => {
    if (!isMoving) return;
    const frame = requestAnimationFrame(() => redraw((count) => count + 1));
    return () => cancelAnimationFrame(frame);
  });
}
