/** A hall in memory behind the transport, and a browser's storage, for the session's tests. */
import { afterEach, beforeEach, vi } from "vitest";
import { setTransport } from "../../transport/transport";

const NAMES = ["Ada", "Bo", "Cy"];

/** Its game has no rules: each move is logged as one event, and `hand` is its seat's secret. */
export class FakeHall {
  baseUrl = "http://hall.test/";
  /** Each live token's person, who sits in the seat of that number. */
  tokens = new Map([
    ["ada", 0],
    ["bo", 1],
  ]);
  /** The table that each table's group has moved on to. */
  next = {};
  log = [];
  moveIds = [];
  chat = [];
  /** Fields that every snapshot gets. */
  fields = { to_move: [0], in_ambush: false, undos: 0, status: "playing", notices: [] };
  isDown = false;
  /** "open"; "held", which never opens; or "silent", which stays open and says nothing. */
  sockets = "open";
  /** While set, moves fail with this status. */
  fault = undefined;
  /** While set, calls take effect and their answers never arrive. */
  losesAnswers = false;
  requests = [];
  messages = [];
  connections = new Set();
  private issued = new Map();

  snapshot(token, since = 0, id = "t1") {
    const seat = this.tokens.get(token) ?? null;
    const first = since <= this.log.length ? since : 0;
    const present = [...this.tokens.values()];
    return {
      game: "duel",
      seq: this.log.length,
      moves: this.log.length,
      seat,
      person: seat,
      seats: NAMES.map((name, person) => ({ name, person })),
      people: NAMES.map((name, n) => ({ name, is_host: n === 0, has_left: !present.includes(n) })),
      view: { hand: NAMES[seat] },
      decision: seat === null ? null : `d${this.log.length}`,
      events: this.log.slice(first).map((text) => ({ text })),
      events_from: first,
      next: this.next[id] ?? null,
      ...this.fields,
    };
  }

  /** Adds to the log, changes fields, and tells the sockets. */
  happen(events = "", fields = {}) {
    this.log.push(...events);
    Object.assign(this.fields, fields);
    for (const connection of this.connections) connection.push();
  }

  kill() {
    this.isDown = true;
    for (const connection of this.connections) connection.drop();
  }

  private move(token, { id, decision, move, preview }) {
    if (this.fault) return { status: this.fault, detail: "The disk is full." };
    const before = this.snapshot(token, this.log.length);
    if (this.moveIds.includes(id)) return before;
    if (decision !== before.decision) return { status: 409, detail: "Too late." };
    const moves = [move].flat();
    if (preview) return { ...before, events: moves.map((text) => ({ text })) };
    this.moveIds.push(id);
    this.happen(moves);
    return this.snapshot(token, before.seq);
  }

  private route(id, action, token, query, body) {
    if (action === "token" && this.issued.has(body.key)) return this.issued.get(body.key);
    if (token && !this.tokens.has(token)) return { status: 401, detail: "Wrong token." };
    if (action === "chat") return this.chat.slice(Number(query.get("after")));
    if (action === "moves") return this.move(token, body);
    if (action !== "token") return this.snapshot(token, Number(query.get("since")), id);
    const issued = { token: `new-${token}` };
    this.tokens.set(issued.token, this.tokens.get(token)).delete(token);
    this.issued.set(body.key, issued);
    return issued;
  }

  fetch = async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    const [id, action = ""] = pathname.split("/").slice(3);
    this.requests.push(`${request.method} ${action}`);
    if (this.isDown) throw new TypeError("Failed to fetch");
    const body = request.method === "POST" ? await request.json() : undefined;
    const token = request.headers.get("Dicehall-Token");
    const answer = this.route(id, action, token, searchParams, body);
    if (this.losesAnswers && body) return new Promise(() => {});
    return Response.json(answer, { status: answer.detail ? answer.status : 200 });
  };

  connect = (_, listener) => {
    let hello = null;
    let last = null;
    const later = (work) => setTimeout(() => this.connections.has(connection) && work());
    const tell = (message) => this.sockets === "open" && later(() => listener.onMessage(message));
    const connection = {
      drop: () => later(() => listener.onClose()),
      close: () => this.connections.delete(connection),
      push: () => {
        if (!hello) return;
        if (hello.token && !this.tokens.has(hello.token))
          return tell({ type: "refused", id: null, status: 401, detail: "Wrong token." });
        const now = this.snapshot(hello.token, last?.seq ?? hello.since);
        const changes = Object.entries(now).filter(
          ([name, value]) => JSON.stringify(value) !== JSON.stringify(last?.[name]),
        );
        const { seq, events, events_from } = now;
        const type = last ? "update" : "snapshot";
        tell({ type, ...Object.fromEntries(changes), seq, events, events_from });
        last = now;
      },
      send: (message) => {
        this.messages.push(message);
        if (this.sockets !== "open") return;
        if (message.type === "ping") tell({ type: "pong" });
        if (message.type === "hello") {
          hello = message;
          connection.push();
        }
        if (message.type !== "move") return;
        const { id, preview } = message;
        const answer = this.move(hello.token, message);
        if (this.losesAnswers) return;
        if (answer.detail) tell({ type: "refused", id, ...answer });
        else tell({ type: "ack", id, seq: answer.seq, preview: preview ? answer : undefined });
      },
    };
    this.connections.add(connection);
    if (this.isDown) connection.drop();
    else if (this.sockets !== "held") later(() => listener.onOpen());
    return connection;
  };
}

/** A `localStorage` whose keys can be listed, as a browser's can. */
export const fakeStorage = (items = {}) =>
  Object.assign(
    Object.create({
      getItem(name) {
        return this[name] ?? null;
      },
      setItem(name, value) {
        this[name] = value;
      },
      removeItem(name) {
        delete this[name];
      },
    }),
    items,
  );

export const pass = (ms = 50) => vi.advanceTimersByTimeAsync(ms);

/** The hall of the test that is running. */
export let hall: FakeHall;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.stubGlobal("localStorage", fakeStorage());
  hall = new FakeHall();
  setTransport(hall);
});

afterEach(() => {
  vi.clearAllTimers();
  vi.unstubAllGlobals();
});
