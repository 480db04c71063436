import type { GameParts } from "../../table/parts";
import { withOneHand } from "./bests";
import { Cover } from "./Cover";
import { FinalBest } from "./SoloBest";
import { starters } from "./starters";

export const parts: GameParts = {
  Picture: Cover,
  starters,
  scoring: { tidyOptions: withOneHand },
  TextBoardNote: FinalBest,
  loadLesson: () => import("./lesson"),
  loadTable: () => import("./Table"),
};
