import {
  BufferGeometry,
  CanvasTexture,
  Color,
  EdgesGeometry,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  SRGBColorSpace,
} from "three";
import { cross, minus, plus, scaled, unit } from "./poses";
import type { Face } from "./solids";
import type { Vector } from "./types";

const CELL = 128;
const [COLUMNS, ROWS] = [5, 4];
const QUAD: [number, number][] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 0],
  [1, 1],
  [0, 1],
];

/** The numbers 1 to 20 on one texture, so that a die's numbers are one thing to draw. */
export function numberMaterial(): MeshBasicMaterial {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [COLUMNS * CELL, ROWS * CELL];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, {
    font: "700 88px Cinzel, serif",
    fillStyle: "#fff",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (let index = 0; index < COLUMNS * ROWS; index++) {
    const [x, y] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    pen.fillText(String(index + 1), (x + 0.5) * CELL, (y + 0.56) * CELL);
  }
  const map = new CanvasTexture(canvas);
  map.colorSpace = SRGBColorSpace;
  map.anisotropy = 4;
  return new MeshBasicMaterial({ map, transparent: true, depthWrite: false, color: "#fff8e6" });
}

function geometry(attributes: Record<string, number[][]>): BufferGeometry {
  const made = new BufferGeometry();
  for (const [name, rows] of Object.entries(attributes)) {
    made.setAttribute(name, new Float32BufferAttribute(rows.flat(), rows[0]?.length ?? 3));
  }
  return made;
}

function bodyGeometry(faces: Face[]): BufferGeometry {
  const points = faces.flatMap((face) =>
    face.corners
      .slice(2)
      .flatMap((_, i) => [0, i + 1, i + 2].map((n) => ({ face, at: face.corners[n] as Vector }))),
  );
  return geometry({
    position: points.map(({ at }) => at),
    // Bent a little outwards, so that light glides over a face as it does on a moulded die.
    normal: points.map(({ face, at }) =>
      unit(plus(face.normal, scaled(unit(minus(at, face.centre)), 0.2))),
    ),
    color: points.map(({ face }) => new Color(face.colour).toArray()),
  });
}

function numberGeometry(faces: Face[]): BufferGeometry {
  const points = faces.flatMap(({ corners, centre, normal, number }) => {
    if (!number) return [];
    const sides = corners.map((corner, i) =>
      scaled(plus(corner, corners.at(i - 1) as Vector), 0.5),
    );
    const room = Math.min(...sides.map((side) => Math.hypot(...minus(side, centre))));
    const size = Math.min(room * 2, 12.5);
    const marks = corners.length === 4 && faces.length === 6 ? sides : corners;
    const reach = (mark: Vector) => mark[2] + 3 * Math.hypot(...minus(mark, centre));
    const up = unit(
      minus(
        marks.reduce((a, b) => (reach(b) > reach(a) ? b : a)),
        centre,
      ),
    );
    const origin = plus(centre, scaled(normal, 0.06));
    const [column, row] = [(number - 1) % COLUMNS, Math.floor((number - 1) / COLUMNS)];
    return QUAD.map(([u, v]) => ({
      at: plus(
        origin,
        plus(scaled(cross(up, normal), (u - 0.5) * size), scaled(up, (v - 0.5) * size)),
      ),
      uv: [(column + u) / COLUMNS, (ROWS - 1 - row + v) / ROWS],
    }));
  });
  return geometry({ position: points.map(({ at }) => at), uv: points.map(({ uv }) => uv) });
}

/** A translucent piece, whose far edges show through it. */
export function pieceMesh(faces: Face[], numbers: MeshBasicMaterial): Group {
  const shape = bodyGeometry(faces);
  const resin = new MeshPhongMaterial({
    vertexColors: true,
    transparent: true,
    opacity: 0.86,
    shininess: 70,
    specular: "#777",
    emissive: faces[0]?.colour,
    emissiveIntensity: faces[0]?.number ? 0.16 : 0,
    polygonOffset: true,
    polygonOffsetFactor: 1,
  });
  const body = new Mesh(shape, resin);
  body.castShadow = body.receiveShadow = true;
  const edges = new EdgesGeometry(shape);
  const far = new LineSegments(edges, new LineBasicMaterial({ color: faces[0]?.colour }));
  const near = new LineSegments(edges, new LineBasicMaterial({ transparent: true, opacity: 0.4 }));
  const labels = new Mesh(numberGeometry(faces), numbers);
  near.renderOrder = labels.renderOrder = 1;
  return new Group().add(far, body, near, labels);
}
