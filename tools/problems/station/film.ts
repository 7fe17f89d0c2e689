// This file makes the film of a station map, from a transcript or from the moves of our solver.
import { type Direction, type Grid, offsetOf } from "../../../lib/grid.ts";
import { Robot, type Station } from "../../../lib/station/robot.ts";
import { emptyCells, OBSTACLE, type Pair } from "../../../lib/station/room.ts";
import {
  cellFor,
  type Film,
  type Films,
  type Frame,
  type Line,
  type Look,
  type Stroke,
} from "../../kit/film/film.ts";
import { COMPASS } from "../../kit/wording.ts";
import { parseCaseFile } from "./case_file.ts";
import {
  EMPTY_LOOK,
  type Knowledge,
  OBSTACLE_LOOK,
  ourAttempt,
  PLAIN_LOOK,
  PROVED,
  SUSPECT,
  UNKNOWN_LOOK,
} from "./knowledge.ts";
import { type Attempt, readTranscript } from "./transcript.ts";
import { explainWrongAnswer, isAmong } from "./wrong_answer.ts";

const HIDDEN: Look = {
  symbol: "a",
  name: "hidden teleport (twins share a letter)",
  ink: "violet",
  figure: "dashedRing",
};
const PAIRED: Look = {
  symbol: "A",
  name: "proved pair (twins share a letter)",
  ink: "violet",
  figure: "ring",
};
const RIGHT_PAIR: Look = {
  symbol: "1",
  name: "answered teleport, in a right pair",
  ink: "blue",
  figure: "box",
};
const WRONG_PAIR: Look = {
  symbol: "v",
  name: "answered teleport, in a wrong pair",
  ink: "red",
  figure: "box",
  mark: "struck",
};

const ROBOT: Look = { symbol: "@", name: "robot", ink: "blue", figure: "robot" };

const TRAIL: Stroke = { name: "path", ink: "blue", form: "trail" };
const JUMP: Stroke = { name: "jump", ink: "violet", form: "jump" };
const BUMP: Stroke = { name: "bump", ink: "red", form: "bump" };
const THIS_MOVE: Stroke = { name: "this step", ink: "blue", form: "arrow" };

export const stationFilms: Films = (input, attempt) => {
  const stations = parseCaseFile(input);
  const attempts = attempt && readTranscript(attempt.text, stations);
  return stations.map((station, i) => ({
    rows: station.room.map.rows,
    columns: station.room.map.columns,
    steps: attempts?.[i].moves.length,
    failed: attempts?.[i].outcome === "failed",
    make: () => filmMap(station, attempts?.[i] ?? ourAttempt(station)),
  }));
};

/** This says where one move left the robot, how the move is drawn, and what happened. */
interface ShownMove {
  readonly cell: number;
  readonly lines: readonly Line[];
  readonly text: string;
}

/** This moves the robot, and describes the move. */
function showMove(
  robot: Robot,
  direction: Direction,
  { map, labels }: { map: Grid; labels: readonly string[] },
): ShownMove {
  const from = robot.cell;
  const moved = robot.move(direction);
  const [to, step] = [robot.cell, offsetOf(direction, map)];
  const ahead = from + step;
  if (!moved) {
    const lines = [{ from, to: ahead, stroke: BUMP }];
    return { cell: to, lines, text: `reply 0: it bumps, and stays in cell ${labels[to]}` };
  }
  if (to === ahead) {
    const lines = [{ from, to, stroke: THIS_MOVE }];
    return { cell: to, lines, text: `reply 1: it walks to cell ${labels[to]}` };
  }
  const twin = to - step;
  const lines = [{ from, to: ahead, stroke: THIS_MOVE }, { from: ahead, to: twin, stroke: JUMP }, {
    from: twin,
    to,
    stroke: THIS_MOVE,
  }];
  const jump = `reply 1: it enters teleport ${labels[ahead]}, jumps to ${labels[twin]}`;
  return { cell: to, lines, text: `${jump} and lands in cell ${labels[to]}` };
}

/**
 * The trail has the faint lines of earlier moves. Between two cells, it keeps only the last line.
 */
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
  { moves, ending, outcome, answered = [], knowledge }: Attempt & { knowledge?: Knowledge[] },
): Film {
  const { map } = station.room;
  const empty = emptyCells(map);
  const labels = Array.from(map.cells, (_, cell) => String(empty.indexOf(cell) + 1 || ""));
  const bare = map.cells.map((cell) => cellFor(cell === OBSTACLE ? OBSTACLE_LOOK : EMPTY_LOOK));
  const robot = new Robot(station);
  const start = robot.cell;

  const shownMoves = moves.map((direction, i): ShownMove => {
    const shown = showMove(robot, direction, { map, labels });
    return { ...shown, text: `Move ${i + 1} is ${COMPASS[direction]}, ${shown.text}.` };
  });

  const isHidden = (pair: Pair): boolean => isAmong(station.pairs, pair);
  const answeredPieces = answered.flatMap((pair, i) =>
    piecesFor(pair, isHidden(pair) ? RIGHT_PAIR : WRONG_PAIR, i)
  );

  /** The first pair gets the look's symbol, such as "a". The next pair gets "b", and so on. */
  function piecesFor(pair: Pair, look: Look, index: number): Frame["pieces"] {
    return pair.map((number) => ({
      cell: empty[number - 1],
      look,
      letter: String.fromCharCode(cellFor(look) + index),
    }));
  }

  function frame(step: number): Frame {
    const known = knowledge?.[step];
    const now = shownMoves[step - 1] ??
      {
        cell: start,
        lines: [],
        text: `The start: the robot is in cell ${labels[start]}.`,
      };
    const past = trailOf(shownMoves.slice(0, Math.max(0, step - 1)));
    const cells = known?.cells ?? bare;
    // A proved teleport gets no letter until its twin is proved too, as a letter shows a pair.
    const teleports = station.pairs.flatMap((pair, i) =>
      known?.paired.includes(empty[pair[0] - 1])
        ? piecesFor(pair, PAIRED, i)
        : piecesFor(pair, HIDDEN, i).filter(({ cell }) => cells[cell] !== cellFor(PROVED))
    );
    return {
      grid: { ...map, cells },
      pieces: [...teleports, ...answeredPieces, { cell: now.cell, look: ROBOT }],
      lines: [...past, ...now.lines],
      caption: [now.text, known?.summary, step === moves.length && !outcome && ending]
        .filter(Boolean).join(" "),
    };
  }

  const looks = knowledge
    ? [ROBOT, HIDDEN, PROVED, PAIRED, UNKNOWN_LOOK, SUSPECT, PLAIN_LOOK, OBSTACLE_LOOK]
    : [
      ROBOT,
      HIDDEN,
      ...new Set(answeredPieces.map(({ look }) => look)),
      EMPTY_LOOK,
      OBSTACLE_LOOK,
    ];
  const denied = answered.every(isHidden)
    ? undefined
    : explainWrongAnswer(station, answered, moves).move;
  const link = denied === undefined
    ? undefined
    : { label: `Go to move ${denied}, which rules out your answer`, step: denied };
  const told = answered.map((pair) => `${pair.join("–")} (${isHidden(pair) ? "right" : "wrong"})`);
  const answers = outcome === "failed" && told.length > 0
    ? `You answered ${told.join(", ")}.`
    : undefined;

  function remarkOn(cell: number): string {
    const number = Number(labels[cell]);
    const [twin, answer] = [station.pairs, answered].map((pairs) =>
      pairs.find((pair) => pair.includes(number))?.find((other) => other !== number)
    );
    return [twin && `Its twin is cell ${twin}.`, answer && `You paired it with cell ${answer}.`]
      .filter(Boolean).join(" ");
  }

  return {
    steps: moves.length,
    looks,
    strokes: [THIS_MOVE, TRAIL, JUMP, BUMP],
    labels,
    needsLabels: true,
    review: outcome && { right: outcome === "right", summary: ending, detail: answers, link },
    remarkOn,
    frame,
  };
}

/** Such lines show that a faulty input was meant for this problem, and not for another. */
export const STATION_SIGNS: readonly RegExp[] = [/^\d+ +\d+ +\d+$/, /^\*{4,}$/, /^[.*]+S[.*]+$/];
