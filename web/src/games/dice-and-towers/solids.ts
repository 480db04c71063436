import { cross, level, locate, middle, minus, unit } from "./poses";
import { type Aim, BANNER, type Piece, type Pose, type Reference, type Vector } from "./types";

export interface Face {
  corners: Vector[];
  centre: Vector;
  normal: Vector;
  colour: string;
  number?: number;
}

const COLOURS: Record<number, string> = {
  4: "#e9ac2c",
  6: "#2f8fd6",
  8: "#9a5fd8",
  10: "#ee7330",
  12: "#25b38b",
  20: "#de3c4e",
};
const COLLAR = "#f3ead6";
const FLAG = "#ff4f3a";
/** A box's faces. Each corner's three bits say which end it is at along x, y and z. */
const BOX_FACES = ["0231", "4576", "0154", "2673", "0462", "1375"];

function face(corners: Vector[], colour: string, number?: number): Face {
  const [a, b, c] = corners as [Vector, Vector, Vector];
  const normal = unit(cross(minus(b, a), minus(c, a)));
  return { corners, centre: middle(corners), normal, colour, number };
}

function plankFaces({ centre, size, turn }: Reference["banner"][number], colour: string): Face[] {
  const corner = (bits: number) =>
    locate(level(centre, turn), size.map((side, i) => side * (((bits >> i) & 1) - 0.5)) as Vector);
  return BOX_FACES.map((bits) => face([...bits].map(Number).map(corner), colour));
}

/** The pieces' shapes, as the server defines them. */
export class Solids {
  readonly reach: number;
  readonly framesPerSecond: number;
  private readonly byShape = new Map<number, Face[]>();

  constructor(reference: Reference) {
    this.reach = reference.reach;
    this.framesPerSecond = reference.frames_per_second;
    for (const { shape, corners, faces } of reference.solids) {
      // Seven shares no factor with any shape, so stepping by it scatters every number once.
      const numbered = faces.map((ring, index) =>
        face(
          ring.map((i) => corners[i] as Vector),
          COLOURS[shape] ?? COLLAR,
          shape - ((index * 7) % shape),
        ),
      );
      this.byShape.set(shape, numbered);
    }
    const planks = reference.banner;
    const colourOf = (index: number) => (index === planks.length - 1 ? FLAG : COLLAR);
    this.byShape.set(
      BANNER,
      planks.flatMap((plank, i) => plankFaces(plank, colourOf(i))),
    );
  }

  /** A die's first face is its base. */
  faces(shape: number): Face[] {
    return this.byShape.get(shape) ?? [];
  }

  /** The heights of a piece's lowest and highest points. */
  span({ shape, pose }: Piece): [number, number] {
    const heights = this.faces(shape).flatMap((f) => f.corners.map((c) => locate(pose, c)[2]));
    return [Math.min(...heights), Math.max(...heights)];
  }

  summit(tower: Piece[]): number {
    const top = tower.at(-1);
    return top ? this.span(top)[1] : 0;
  }

  /** A piece held level at an aim, with its base this far above the tower. */
  above(tower: Piece[], shape: number, aim: Aim, gap = 0): Pose {
    const [x, y] = tower.at(-1)?.pose ?? [0, 0];
    const [depth] = this.span({ shape, pose: level([0, 0, 0]) });
    return level([x + aim.x, y + aim.y, this.summit(tower) + gap - depth], aim.turn);
  }

  /** Where a piece rests in the modes that have no physics. */
  onTop(tower: Piece[], shape: number): Pose {
    if (shape === BANNER) return this.above(tower, shape, { x: 0, y: 0, turn: 0 }, -6);
    return this.above(tower, shape, { x: 0, y: 0, turn: 0 });
  }
}
