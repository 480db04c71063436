import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  looks: (string | false)[];
  /** A phone's table scrolls. It goes back to the top when this changes. */
  task: string;
  /** It goes to the cards when the marks on them change. */
  fitting?: string;
  children: ComponentChildren;
}

export function Felt({ looks, task, fitting, children }: Props) {
  const felt = useRef<HTMLDivElement>(null);
  useEffect(() => felt.current?.scrollTo(0, 0), [task]);
  useEffect(() => {
    if (fitting) felt.current?.querySelector(".held.front")?.scrollIntoView({ block: "nearest" });
  }, [fitting]);
  return (
    <div ref={felt} class={["hotel", ...looks].filter(Boolean).join(" ")}>
      {children}
    </div>
  );
}
