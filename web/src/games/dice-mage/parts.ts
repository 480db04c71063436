import type { GameParts } from "../../table/parts";
import { Cover } from "./Cover";
import { starters } from "./starters";
import { warningFor } from "./waste";

export const parts: GameParts = {
  Picture: Cover,
  starters,
  scoring: { unit: "life left", needsWin: true },
  ambush: {
    question: "Do you want to fire a trap?",
    look: "Trap?",
    pass: { label: "Go on", move: "pass" },
  },
  warningFor,
  loadLesson: () => import("./lesson"),
  loadTable: () => import("./Table"),
  loadBrowser: () => import("./Browser"),
};
