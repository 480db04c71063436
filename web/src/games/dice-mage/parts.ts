import type { GameParts } from "../registry";
import { Cover } from "./Cover";

export const parts: GameParts = {
  Picture: Cover,
  loadTable: () => import("./Table"),
  loadBrowser: () => import("./Browser"),
};
