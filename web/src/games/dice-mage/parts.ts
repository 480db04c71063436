import type { GameParts } from "../registry";
import { Cover } from "./Cover";

export const parts: GameParts = {
  Picture: Cover,
  ambush: {
    question: "Do you want to fire a trap?",
    look: "Trap?",
    pass: { label: "Go on", move: "pass" },
  },
  loadTable: () => import("./Table"),
  loadBrowser: () => import("./Browser"),
};
