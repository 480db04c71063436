import type { GameParts } from "../registry";
import { Cover } from "./Cover";
import { starters } from "./starters";

export const parts: GameParts = {
  Picture: Cover,
  starters,
  loadTable: () => import("./Table"),
  loadBrowser: () => import("./Browser"),
};
