import type { GameParts } from "../../table/parts";
import { lazyPage } from "../../ui/lazyPage";
import { Cover } from "./Cover";
import { starters } from "./starters";

export const parts: GameParts = {
  Picture: Cover,
  starters,
  levels: "targets",
  TextBoardNote: lazyPage(async () => (await import("./TextNotes")).TextNotes),
  loadLesson: () => import("./lesson"),
  loadTable: () => import("./Table"),
  loadBrowser: () => import("./Browser"),
};
