import type { JSX } from "preact";
import { useBoard } from "../board/context";
import { momentPath } from "./moments";

/** A link to the game after `at` of its record's moves, which opens without loading the page again. */
export function MomentLink({
  at,
  ...rest
}: { at: number } & Omit<JSX.IntrinsicElements["a"], "href" | "role">) {
  const { id, showMoment } = useBoard();
  function show(click: MouseEvent): void {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    showMoment({ at });
  }
  return <a {...rest} href={momentPath(id, at)} onClick={show} />;
}
