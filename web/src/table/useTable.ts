import { useEffect, useRef, useState } from "preact/hooks";
import { type Feed, follow } from "../api/feed";
import { merge } from "../api/merge";
import { api, messageOf, Refused, randomKey } from "../api/requests";
import type { Move, Snapshot } from "../api/types";

const RESEND_MS = 1000;
const RECENT = 100;

/** A declaration that is being built. Nobody else sees it until it is sent whole. */
interface Draft {
  moves: string[];
  preview: Snapshot;
}

export interface TableLink {
  /** The table as this player sees it, with any draft played on it. */
  shown?: Snapshot;
  isUp: boolean;
  /** Why the table cannot be shown at all. */
  refusal?: Refused;
  problem: string;
  /** The move that awaits its answer. */
  pending?: string;
  /** The steps of the declaration that is being built. */
  draft: string[];
  /** The table as it lately stood, oldest first, for playing events out. */
  recent: Snapshot[];
  /** Where the log stood when this player last moved. */
  seen: number;
  /** Resolves to whether the move was accepted. */
  play(move: string, isDraft?: boolean): Promise<boolean>;
  /** The same for a whole batch, which takes the place of the draft. */
  send(moves: string[], isDraft?: boolean): Promise<boolean>;
  cancelDraft(): void;
  /** Shows the others something in passing, such as a hovering die. */
  signal(numbers: number[]): void;
  /** Returns the way to stop listening. */
  onSignal(listener: (numbers: number[]) => void): () => void;
}

export function useTable(id: string, token: string | undefined): TableLink {
  const [table, setTable] = useState<Snapshot>();
  const [isUp, setIsUp] = useState(true);
  const [refusal, setRefusal] = useState<Refused>();
  const [problem, setProblem] = useState("");
  const [pending, setPending] = useState<string>();
  const [started, setDraft] = useState<Draft>();
  const [seen, setSeen] = useState(0);
  const latest = useRef<Snapshot | undefined>(undefined);
  const feed = useRef<Feed | undefined>(undefined);
  const signalListeners = useRef(new Set<(numbers: number[]) => void>()).current;
  const recent = useRef<Snapshot[]>([]);
  const sending = useRef(false);
  const draft = started?.preview.decision === table?.decision ? started : undefined;

  function learn(snapshot: Snapshot): void {
    latest.current = merge(latest.current, snapshot);
    if (latest.current) recent.current = [...recent.current.slice(-RECENT), latest.current];
    setTable(latest.current);
  }

  useEffect(() => {
    // A new token is a new pair of eyes, so the log is fetched afresh.
    latest.current = undefined;
    setRefusal(undefined);
    feed.current = follow(id, token, {
      since: () => latest.current?.seq ?? 0,
      onSnapshot: learn,
      onSignal(numbers) {
        for (const listener of signalListeners) listener(numbers);
      },
      onLink: setIsUp,
      onRefused: setRefusal,
    });
    return feed.current.stop;
  }, [id, token]);

  /** The move keeps its id, so however often it is sent it counts once. */
  async function sendUntilAnswered(token: string, move: Move): Promise<Snapshot> {
    for (;;) {
      try {
        return await api.move(id, token, move);
      } catch (error) {
        if (!(error instanceof Refused && error.isPassing)) throw error;
        setProblem(`${error.message} Your move will be sent again.`);
        await new Promise((resume) => setTimeout(resume, RESEND_MS));
      }
    }
  }

  async function send(moves: string[], isDraft = false): Promise<boolean> {
    if (!table || !token || sending.current) return false;
    sending.current = true;
    setPending(moves.at(-1));
    setProblem("");
    try {
      const sent = { id: randomKey(), decision: table.decision, move: moves, preview: isDraft };
      const answer = await sendUntilAnswered(token, sent);
      setDraft(isDraft ? { moves, preview: answer } : undefined);
      if (!isDraft) learn(answer);
      setSeen(answer.events_from);
      setProblem("");
      return true;
    } catch (error) {
      setProblem(messageOf(error));
      return false;
    } finally {
      sending.current = false;
      setPending(undefined);
    }
  }

  return {
    shown: draft ? merge(table, draft.preview) : table,
    isUp,
    refusal,
    problem,
    pending,
    draft: draft?.moves ?? [],
    recent: recent.current,
    seen,
    play: (move, isDraft) => send([...(draft?.moves ?? []), move], isDraft),
    send,
    cancelDraft: () => setDraft(undefined),
    signal: (numbers) => feed.current?.signal(numbers),
    onSignal(listener) {
      signalListeners.add(listener);
      return () => signalListeners.delete(listener);
    },
  };
}
