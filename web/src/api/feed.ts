import { addressOf, Refused } from "./requests";
import type { Snapshot } from "./types";

const HEARTBEAT_MS = 10_000;
const LONGEST_RETRY_MS = 4000;

type Message =
  | ({ type: "snapshot" } & Snapshot)
  | { type: "refused"; status: number; detail: string }
  | { type: "pong" };

interface Listener {
  /** The last entry that the page has, so that only later events are sent. */
  since(): number;
  onSnapshot(snapshot: Snapshot): void;
  onLink(isUp: boolean): void;
  onRefused(refusal: Refused): void;
}

/** Follows a table over a socket that mends itself. Returns the way to stop. */
export function follow(id: string, token: string | undefined, listener: Listener): () => void {
  let socket: WebSocket | undefined;
  let retry: number | undefined;
  let pause = 250;
  let heard = true;

  function drop(): void {
    clearTimeout(retry);
    if (!socket) return;
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
    socket = undefined;
  }

  function connect(): void {
    drop();
    heard = true;
    const address = addressOf(`api/tables/${id}/ws`);
    address.protocol = address.protocol.replace("http", "ws");
    socket = new WebSocket(address);
    socket.onopen = () => {
      socket?.send(JSON.stringify({ type: "hello", token, since: listener.since(), board: true }));
    };
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = lost;
  }

  function receive(message: Message): void {
    heard = true;
    if (message.type === "snapshot") {
      pause = 250;
      listener.onLink(true);
      listener.onSnapshot(message);
    } else if (message.type === "refused") {
      const refusal = new Refused(message.status, message.detail);
      if (refusal.isPassing) return;
      stop();
      listener.onRefused(refusal);
    }
  }

  function lost(): void {
    drop();
    listener.onLink(false);
    retry = setTimeout(connect, pause);
    pause = Math.min(pause * 2, LONGEST_RETRY_MS);
  }

  // A phone that slept can hold a socket that looks open and never speaks again.
  const heartbeat = setInterval(() => {
    if (!socket) return;
    if (!heard) return lost();
    heard = false;
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "ping" }));
  }, HEARTBEAT_MS);

  function onWaking(): void {
    if (!document.hidden) connect();
  }

  function stop(): void {
    drop();
    clearInterval(heartbeat);
    document.removeEventListener("visibilitychange", onWaking);
    removeEventListener("online", connect);
  }

  document.addEventListener("visibilitychange", onWaking);
  addEventListener("online", connect);
  connect();
  return stop;
}
