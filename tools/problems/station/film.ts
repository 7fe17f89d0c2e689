import { type Direction, offsetOf } from "../../../lib/grid.ts";
import { Explorer } from "../../../lib/station/explorer.ts";
import { Robot, type Station } from "../../../lib/station/robot.ts";
import { emptyCells, OBSTACLE } from "../../../lib/station/room.ts";
import { UNKNOWN, WALL } from "../../../lib/station/terrain.ts";
import {
  cellFor,
  type Film,
  type Films,
  type Frame,
  type Line,
  type Look,
  type Stroke,
} from "../../kit/film.ts";
import { COMPASS, counted } from "../../kit/wording.ts";
import { parseCaseFile } from "./case_file.ts";
import { type Attempt, readTranscript } from "./transcript.ts";
import { contradiction } from "./wrong_answer.ts";

const OBSTACLE_LOOK: Look = { symbol: "*", name: "obstacle", ground: "wall" };
const EMPTY_LOOK: Look = { symbol: ".", name: "empty", ground: "floor" };
const PLAIN_LOOK: Look = { ...EMPTY_LOOK, name: "proved plain" };
const UNKNOWN_LOOK: Look = {
  symbol: "?",
  name: "unknown",
  ground: "fog",
  ink: "grey",
  figure: "hatch",
};
const SUSPECT: Look = {
  symbol: "!",
  name: "suspect",
  ground: "glow",
  ink: "amber",
  figure: "corners",
};
const HIDDEN: Look = {
  symbol: "a",
  name: "hidden teleport (twins share a letter)",
  ink: "violet",
  figure: "dashedRing",
};
const FOUND: Look = {
  symbol: "A",
  name: "proved teleport",
  ink: "violet",
  figure: "ring",
};
const ANSWERED: Look = {
  symbol: "1",
  name: "answered teleport (a pair shares a number)",
  ink: "red",
  figure: "box",
};
const ROBOT: Look = {
  symbol: "@",
  name: "robot",
  ink: "blue",
  figure: "robot",
};

const TRAIL: Stroke = { name: "path", ink: "blue", form: "trail" };
const JUMP: Stroke = { name: "jump", ink: "violet", form: "jump" };
const BUMP: Stroke = { name: "bump", ink: "red", form: "bump" };
const THIS_MOVE: Stroke = { name: "this step", ink: "blue", form: "arrow" };

/** What a solver has proved at one moment. */
interface Knowledge {
  readonly cells: Uint8Array;
  readonly teleports: readonly number[];
  readonly summary: string;
}

export const stationFilms: Films = (input, transcript) => {
  const stations = parseCaseFile(input);
  const attempts = transcript === undefined ? undefined : readTranscript(transcript, stations);
  return stations.map((station, i) => ({
    rows: station.room.map.rows,
    columns: station.room.map.columns,
    steps: attempts?.[i].moves.length,
    failed: attempts?.[i].failed,
    make: () => filmMap(station, attempts?.[i] ?? ourAttempt(station)),
  }));
};

function ourAttempt(station: Station): Attempt & { knowledge: Knowledge[] } {
  const [robot, explorer] = [new Robot(station), new Explorer(station.room)];
  const moves: Direction[] = [];
  const solver = explorer.explore();
  let turn = solver.next();
  const knowledge = [knowledgeOf(explorer)];
  while (!turn.done) {
    moves.push(turn.value);
    turn = solver.next(robot.move(turn.value));
    knowledge.push(knowledgeOf(explorer));
  }
  return {
    moves,
    knowledge,
    ending: `It answers ${turn.value.map((pair) => pair.join("–")).join(", ")}.`,
  };
}

function knowledgeOf(explorer: Explorer): Knowledge {
  const { terrain, hypotheses } = explorer;
  const sets = explorer.suspects();
  // Once the layouts are listed, a cell is a suspect if some have a teleport there.
  const votes = new Uint32Array(terrain.length);
  for (const { layout } of hypotheses ?? []) {
    for (const cell of layout) votes[cell]++;
  }
  const suspects = new Set(
    hypotheses ? votes.keys().filter((cell) => votes[cell] > 0) : sets.flat(),
  );
  const teleports = hypotheses
    ? [...suspects].filter((cell) => votes[cell] === hypotheses.length)
    : sets.filter((set) => set.length === 1).flat();
  const lookOf = (cell: number): Look => {
    if (terrain[cell] === WALL) return OBSTACLE_LOOK;
    if (teleports.includes(cell)) return EMPTY_LOOK;
    if (suspects.has(cell)) return SUSPECT;
    return terrain[cell] === UNKNOWN && !hypotheses ? UNKNOWN_LOOK : PLAIN_LOOK;
  };
  const cells = terrain.map((_, cell) => cellFor(lookOf(cell)));
  const summary = hypotheses
    ? `The replies leave ${counted(hypotheses.length, "layout")}.`
    : `Probing: ${counted(terrain.filter((kind) => kind === UNKNOWN).length, "cell")} undecided.`;
  return { cells, teleports, summary };
}

/** One move: where it left the robot, how it is drawn, and what happened. */
interface ShownMove {
  readonly cell: number;
  readonly lines: readonly Line[];
  readonly text: string;
}

function describeMove(
  { from, to, step, moved }: { from: number; to: number; step: number; moved: boolean },
  labels: readonly string[],
): ShownMove {
  const ahead = from + step;
  if (!moved) {
    const lines = [{ from, to: ahead, stroke: BUMP }];
    return { cell: to, lines, text: `it bumps, and stays in cell ${labels[to]}` };
  }
  if (to === ahead) {
    const lines = [{ from, to, stroke: THIS_MOVE }];
    return { cell: to, lines, text: `it walks to cell ${labels[to]}` };
  }
  const twin = to - step;
  const lines = [{ from, to: ahead, stroke: THIS_MOVE }, { from: ahead, to: twin, stroke: JUMP }, {
    from: twin,
    to,
    stroke: THIS_MOVE,
  }];
  const jump = `it enters teleport ${labels[ahead]}, jumps to ${labels[twin]}`;
  return { cell: to, lines, text: `${jump} and lands in cell ${labels[to]}` };
}

/** The lines of earlier moves, faint. Of those between the same two cells, only the last is kept. */
function trailOf(moves: readonly ShownMove[]): Line[] {
  const byEnds = new Map<string, Line>();
  for (const { from, to, stroke } of moves.flatMap(({ lines }) => lines)) {
    const ends = `${Math.min(from, to)} ${Math.max(from, to)}`;
    byEnds.set(ends, { from, to, stroke: stroke === THIS_MOVE ? TRAIL : stroke, faint: true });
  }
  return [...byEnds.values()];
}

function filmMap(
  station: Station,
  { moves, ending, failed, answered = [], knowledge }: Attempt & { knowledge?: Knowledge[] },
): Film {
  const { map } = station.room;
  const empty = emptyCells(map);
  const labels = Array.from(
    map.cells,
    (_, cell) => String(empty.indexOf(cell) + 1 || ""),
  );
  const bare = map.cells.map((cell) => cellFor(cell === OBSTACLE ? OBSTACLE_LOOK : EMPTY_LOOK));
  const robot = new Robot(station);
  const start = robot.cell;

  const shownMoves = moves.map((direction, i): ShownMove => {
    const from = robot.cell;
    const moved = robot.move(direction);
    const { cell, lines, text } = describeMove({
      from,
      to: robot.cell,
      step: offsetOf(direction, map),
      moved,
    }, labels);
    return {
      cell,
      lines,
      text: `Move ${i + 1} is ${COMPASS[direction]}, reply ${Number(moved)}: ${text}.`,
    };
  });

  const answeredPieces = answered.flatMap((pair, i) =>
    pair.map((number) => ({ cell: empty[number - 1], look: ANSWERED, letter: String(i + 1) }))
  );

  function frame(step: number): Frame {
    const known = knowledge?.[step];
    const now = shownMoves[step - 1] ??
      {
        cell: start,
        lines: [],
        text: `The start: the robot is in cell ${labels[start]}.`,
      };
    const past = trailOf(shownMoves.slice(0, Math.max(0, step - 1)));
    const teleports = station.pairs.flatMap((pair, i) =>
      pair.map((number) => {
        const cell = empty[number - 1];
        const look = known?.teleports.includes(cell) ? FOUND : HIDDEN;
        return { cell, look, letter: String.fromCharCode(cellFor(look) + i) };
      })
    );
    return {
      grid: { ...map, cells: known?.cells ?? bare },
      pieces: [...teleports, ...answeredPieces, { cell: now.cell, look: ROBOT }],
      lines: [...past, ...now.lines],
      caption: [now.text, known?.summary, step === moves.length && !failed && ending]
        .filter(Boolean).join(" "),
    };
  }

  const looks = knowledge
    ? [ROBOT, HIDDEN, FOUND, UNKNOWN_LOOK, SUSPECT, PLAIN_LOOK, OBSTACLE_LOOK]
    : [ROBOT, HIDDEN, ...answered.length > 0 ? [ANSWERED] : [], EMPTY_LOOK, OBSTACLE_LOOK];
  const denied = answered.length === station.pairs.length
    ? contradiction(station, answered, moves)
    : undefined;
  const link = denied &&
    { label: `Go to move ${denied.move}, which rules out your answer`, step: denied.move };
  const pairs = answered.length > 0
    ? ` You answered ${answered.map((pair) => pair.join("–")).join(", ")}.`
    : "";
  return {
    steps: moves.length,
    looks,
    strokes: [THIS_MOVE, TRAIL, JUMP, BUMP],
    labels,
    comparison: failed ? { right: false, summary: ending + pairs, link } : undefined,
    frame,
  };
}
