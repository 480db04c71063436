import "../styles/story.css";
import { useState } from "preact/hooks";
import { keep } from "../api/keep";
import { isOnTelevision } from "../api/seating";
import type { GameEvent } from "../api/types";
import { useBoard } from "../board/context";
import { Chat } from "../company/Chat";
import { Standing } from "../company/Standing";
import { Share } from "../lobby/Share";
import { Toggle } from "../ui/Toggle";
import { Log } from "./Log";

function Notes({ seat }: { seat: number }) {
  const { id } = useBoard();
  const write = (text: string) =>
    keep.setPlace(id, { notes: { ...keep.place(id).notes, [seat]: text } });
  return (
    <label class="field notes">
      <span>Only you see these. They stay on this device.</span>
      <textarea
        dir="auto"
        maxLength={5000}
        defaultValue={keep.place(id).notes?.[seat]}
        onInput={({ currentTarget }) => write(currentTarget.value)}
      />
    </label>
  );
}

/** The side panel, which on a phone is a strip of the log that opens into a sheet. */
export function Story({ events }: { events: GameEvent[] }) {
  const { id, table, link, isShared, replay } = useBoard();
  const [isOpen, setIsOpen] = useState(false);
  const [chosen, setChosen] = useState("Log");
  const latest = link.chat.at(-1)?.number ?? 0;
  const [read, setRead] = useState(latest);
  const hasChat = latest > 0 || (table.people.length > 1 && !isShared);
  const tabs = [
    "Log",
    ...(hasChat && !replay ? ["Chat"] : []),
    ...(table.seat !== null && !replay ? ["Notes"] : []),
  ];
  const tab = tabs.includes(chosen) ? chosen : "Log";
  if (tab === "Chat" && read < latest) setRead(latest);
  const unread = read < latest && <i class="unread" role="img" aria-label="new messages" />;

  function toggle(): void {
    setChosen(!isOpen && unread ? "Chat" : "Log");
    setIsOpen(!isOpen);
  }

  if (isOnTelevision) {
    return (
      <div class="story">
        {!table.outcome && <Standing />}
        <Log events={events} seen={events.length - 3} />
        <Share path={`t/${id}`} label="Invite link" />
      </div>
    );
  }
  return (
    <div class={isOpen ? "story open" : "story"}>
      <div class="story-tabs">
        {tabs.map((name) => (
          <Toggle key={name} isOn={tab === name} onChange={() => setChosen(name)}>
            {name}
            {name === "Chat" && unread}
          </Toggle>
        ))}
      </div>
      {tab === "Log" && <Log events={events} seen={link.seen} />}
      {tab === "Chat" && <Chat />}
      {tab === "Notes" && <Notes key={table.seat} seat={table.seat ?? 0} />}
      <button type="button" class="quiet" aria-expanded={isOpen} onClick={toggle}>
        {isOpen ? "Less" : "More"}
        {!isOpen && unread}
      </button>
    </div>
  );
}
