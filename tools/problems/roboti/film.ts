import { cellOf } from "../../../lib/grid.ts";
import { toText } from "../../../lib/reader.ts";
import { format, parse } from "../../../lib/roboti/format.ts";
import {
  afterMove,
  chaseOn,
  EMPTY,
  type Game,
  PLAYER,
  ROBOT,
  solve,
} from "../../../lib/roboti/solve.ts";
import {
  cellFor,
  countCells,
  type Film,
  type Films,
  type Frame,
  type Line,
  type Link,
  type Look,
  type Stroke,
} from "../../kit/film/film.ts";
import { planOf } from "../../kit/film/with_output.ts";
import { counted, nameCell } from "../../kit/wording.ts";
import { lostAt, OUTPUTS } from "./difference.ts";
import { explainRobots, TRACK } from "./explain.ts";
import { MISTAKES } from "./mistakes.ts";
import { robotsOn, stepTowards } from "./robots.ts";

const EXPLOSION: Look = {
  symbol: "*",
  name: "explosion",
  ground: "glow",
  ink: "amber",
  figure: "burst",
};
const LOSS: Look = {
  symbol: "X",
  name: "the player lost here",
  ground: "glow",
  ink: "red",
  figure: "stop",
};
const PLAYER_LOOK: Look = {
  symbol: "I",
  name: "player",
  ground: "floor",
  ink: "blue",
  figure: "player",
};
const ROBOT_LOOK: Look = {
  symbol: "R",
  name: "robot",
  ground: "floor",
  ink: "red",
  figure: "robot",
};
const LOOKS: Look[] = [
  { symbol: ".", name: "empty", ground: "floor" },
  PLAYER_LOOK,
  ROBOT_LOOK,
  EXPLOSION,
  LOSS,
];
const THIS_MOVE: Stroke = { name: "this step's move", ink: "grey", form: "arrow" };

const LOSSES = { "walked-in": "walked into a robot", "caught": "was caught" };

function wayOf(key: number): string {
  const { row, column } = afterMove({ row: 1, column: 1 }, key);
  return `${["up", "", "down"][row]} ${["left", "", "right"][column]}`.trim();
}

export const robotiFilms: Films = (input, attempt) => {
  const game = parse(input);
  return planOf(game.board, {
    steps: game.moves.length,
    play: () => filmGame(game),
    attempt,
    marking: () => ({
      input: toText(input),
      wanted: format(solve(game)),
      things: [{ look: ROBOT_LOOK, name: "a robot" }, { look: PLAYER_LOOK, name: "the player" }],
      rules: OUTPUTS,
      event: EXPLOSION,
      mistakes: MISTAKES,
      linkFor,
    }),
  });
};

function linkFor(given: string, { steps }: Film): Link | undefined {
  const step = Number(lostAt(given));
  return step >= 1 && step < steps
    ? { label: `Go to move ${step}, which you say is lost`, step }
    : undefined;
}

function filmGame(game: Game): Film {
  const { board, moves } = game;
  const outcome = solve(game);
  let chase = chaseOn(board);
  let played = 0;

  function frame(step: number): Frame {
    if (step === 0) {
      const robots = counted(countCells(board, ROBOT), "robot");
      const player = nameCell(board.cells.indexOf(PLAYER), board);
      const caption = `The start: the player is at ${player}, against ${robots}.`;
      return { grid: board, pieces: [], lines: [], caption };
    }
    if (played >= step) [chase, played] = [chaseOn(board), 0];
    for (; played < step - 1; played++) chase.play(moves[played]);

    const playerCell = (): number => cellOf(chase.player, board);
    const [move, from] = [moves[played++], playerCell()];
    const robots = robotsOn(chase.board());
    chase.play(move);
    const moving = chase.lost === "walked-in" ? [] : robots;
    const lines = moving.map((robot): Line => ({
      from: cellOf(robot, board),
      to: cellOf(stepTowards(robot, chase.player), board),
      stroke: THIS_MOVE,
    }));
    const grid = chase.board();
    const met = lines.filter(({ to }) => grid.cells[to] === EMPTY);
    // A loss ends the game before any robots explode.
    const exploded = chase.lost ? [] : met;
    for (const { to } of met) grid.cells[to] = chase.lost ? ROBOT : cellFor(EXPLOSION);
    if (from !== playerCell()) {
      lines.push({ from, to: playerCell(), stroke: THIS_MOVE });
    }

    const way = wayOf(move) ? `goes ${wayOf(move)}` : "stays";
    const action = `Move ${step}, key ${move}: the player ${way}.`;
    const crashes = exploded.length > 0 ? ` ${counted(exploded.length, "robot")} explode.` : "";
    if (chase.lost) grid.cells[playerCell()] = cellFor(LOSS);
    const ending = step === moves.length ? " The player survives." : "";
    const result = chase.lost
      ? `The player ${LOSSES[chase.lost]} at ${nameCell(playerCell(), board)}: kraj ${step}.`
      : `${counted(countCells(grid, ROBOT), "robot")} left.${ending}`;
    return { grid, pieces: [], lines, caption: `${action}${crashes} ${result}` };
  }

  return {
    steps: outcome.survived ? moves.length : outcome.fatalMove,
    looks: LOOKS,
    strokes: [THIS_MOVE, TRACK],
    hint: "Pick a robot or an explosion, to see where the robots came from.",
    explain: (step, cell) => explainRobots(game, step, cell),
    frame,
  };
}

/** Lines that tell a faulty input of this problem from one of another. A town's count has a line after it. */
export const ROBOTI_SIGNS: readonly RegExp[] = [/^\.*[RI][.RI]*$/, /^\.+\n[1-9]+(?![^])/];
