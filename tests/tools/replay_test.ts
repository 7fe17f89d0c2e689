import { gridToText, offsetOf } from "../../lib/grid.ts";
import { emptyCells } from "../../lib/station/room.ts";
import { InputError, lostCar, roboti } from "../../mod.ts";
import { randomCases } from "../../tools/kit/case_sets.ts";
import { Random } from "../../tools/kit/random.ts";
import { FILMS } from "../../tools/problems/films.ts";
import { findRoute } from "../../tools/problems/lost_car/route.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { parseCaseFile } from "../../tools/problems/station/case_file.ts";
import { landmarksOf } from "../../tools/replay/page/landmarks.ts";
import { tooLargeForPage } from "../../tools/replay/page_data.ts";
import { filmToText, readable } from "../../tools/replay/terminal.ts";
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
  assertThrows,
} from "../support/assert.ts";
import { processTest, pureTest, run, sample } from "../support/process.ts";
import { SAMPLE_CASE_FILE, SAMPLE_MAP, TWO_PAIRS } from "../support/station.ts";
import { runTask } from "../support/tools.ts";

const smallCases = (name: string) => randomCases(PROBLEMS[name], { seed: 1, count: 200 }).take(50);

pureTest("a film ends in the solver's answer, whichever step it showed before", () => {
  for (const name of ["roboti", "lost_car"]) {
    for (const { input } of smallCases(name)) {
      const film = FILMS[name](input)[0].make();
      const last = film.frame(film.steps);
      film.frame(1);
      assertEquals(film.frame(film.steps), last);
      const answer = PROBLEMS[name].answer(input);
      const board = gridToText(last.grid);
      if (answer.startsWith("kraj")) {
        assertStringIncludes(last.caption, `${answer.trim()}.`);
      } else {
        assertEquals(
          name === "roboti" ? board.replaceAll("*", ".") : board,
          answer,
        );
      }
    }
  }
});

pureTest("a lost_car film shows the right set at steps taken in any order", () => {
  const random = new Random(1);
  const input = PROBLEMS.lost_car.generate(random, {
    shape: "maze",
    size: { rows: 21, columns: 21, commands: 70 },
  });
  const { town, commands } = lostCar.parse(input);
  const film = FILMS.lost_car(input)[0].make();
  for (
    const step of [12, 3, 30, ...random.shuffled([...commands.keys(), 70])]
  ) {
    assertEquals(
      film.frame(step).grid,
      lostCar.solve({ town, commands: commands.slice(0, step) }),
    );
  }
});

pureTest("the route to each final position is one that a car could drive", () => {
  for (const { input } of smallCases("lost_car").take(30)) {
    const journey = lostCar.parse(input);
    const { town: { cells, columns }, commands } = journey;
    for (const [end, cell] of lostCar.solve(journey).cells.entries()) {
      if (cell !== lostCar.CAR) continue;
      const stops = findRoute(journey, end);
      assertEquals([cells[stops[0]], stops.at(-1)], [lostCar.CAR, end]);
      for (const [i, command] of commands.entries()) {
        const step = offsetOf(command, journey.town);
        const length = (stops[i + 1] - stops[i]) / step;
        assert(Number.isInteger(length) && length >= 1);
        assert(
          "NS".includes(command) ||
            Math.floor(stops[i] / columns) ===
              Math.floor(stops[i + 1] / columns),
        );
        for (let n = 1; n <= length; n++) {
          assert(cells[stops[i] + n * step] !== lostCar.OBSTACLE);
        }
      }
    }
  }
});

pureTest("a transcript that disagrees with the case is refused at its line", () => {
  const map = SAMPLE_MAP.replace(/^(?=.)/gm, "<");
  for (
    const [transcript, message] of [
      ["", "line 1, column 1: found an empty file"],
      [
        SAMPLE_MAP,
        'line 1, column 1: found "7 8 1", wanted a line that starts with',
      ],
      [map.replace("*S.", "*.S"), "line 6, column 1"],
      [`${map}>MoveRobot W\n<1\n`, 'line 10, column 1: found "<1", wanted "<0"'],

      [`${map}>MoveRobot W\n<0\n<0\n`, "line 11, column 1"],
    ]
  ) {
    assertThrows(
      () => FILMS.station(SAMPLE_CASE_FILE, { text: transcript }),
      InputError,
      message,
    );
  }
});

pureTest("colour is added to the frames, and changes nothing else", () => {
  const film = FILMS.station(SAMPLE_CASE_FILE)[0].make();
  const [plain, coloured] = [false, true].map((colour) =>
    [...filmToText(film, { colour })].join("")
  );
  assert(coloured.includes("\x1b["));
  assertEquals(
    coloured.replaceAll("\x1b", "").replace(/\[[\d;]+m/g, ""),
    plain,
  );
});

processTest(
  "replay prints frames, points a large case to --html, and words bad input as the solver does",
  async (cwd) => {
    const frames = await runTask("replay lost_car", {
      cwd,
      input: sample("lost_car.in"),
    });
    assertStringIncludes(
      frames.stdout,
      "Command 2 is south. The car may be in 4 cells.\n. . X . .\n. . X . .\n. . . . .\n. * * * *\n",
    );

    const large = await runTask("replay lost_car", {
      cwd,
      input: `1 99\n*${".".repeat(98)}\n1\nE\n`,
    });
    assertEquals([large.code, large.stdout], [2, ""]);
    assertStringIncludes(large.stderr, "--html");

    const input = "1 2\n*?\n";
    const [bad, solver] = [
      await runTask("replay lost_car --html x.html", { cwd, input }),
      await run(["deno", "run", "lost_car.ts"], { input }),
    ];
    assertEquals(
      [bad.code, bad.stderr.replace("replay", "lost_car"), [
        ...Deno.readDirSync(cwd),
      ]],
      [1, solver.stderr, []],
    );
  },
);

processTest(
  "a page is written with an empty cache, and replaced only with --force",
  async (cwd) => {
    const options = {
      cwd,
      input: sample("roboti.in"),
      env: { DENO_DIR: `${cwd}/cache` },
    };
    Deno.writeTextFileSync(`${cwd}/a.html`, "mine");
    assertEquals(
      (await runTask("replay roboti --html a.html", options)).code,
      2,
    );
    assertEquals(Deno.readTextFileSync(`${cwd}/a.html`), "mine");
    assertEquals(
      (await runTask("replay roboti --html a.html --force", options)).code,
      0,
    );
    assertStringIncludes(Deno.readTextFileSync(`${cwd}/a.html`), "<canvas");
    assertEquals(
      [...Deno.readDirSync(`${cwd}/cache/npm`)],
      [],
      "it used the network",
    );
  },
);

pureTest("the text replay marks what is missing and what is extra", () => {
  const film = FILMS.lost_car("1 4\n*..X\n1\nE\n", { text: "*.*.\n" })[0].make();
  assertStringIncludes(
    [...filmToText(film, { colour: false })].join(""),
    "+ - * ?\n\nYour output is wrong: row 1, column 1",
  );
  assertStringIncludes(film.review!.summary, "1 missing, 1 extra, 1 with another symbol");
});

pureTest("the judge's lines after the verdict are skipped with a note", () => {
  const map = SAMPLE_MAP.replace(/^(?=.)/gm, "<");
  const transcript = `${map}>MoveRobot W\n<0\n>Answer 9 13\n<0 0 0\n`;
  assertMatch(
    FILMS.station(SAMPLE_CASE_FILE, { text: transcript })[0].make().review!.summary,
    /^WA.*Skipped: 1 line/,
  );
});

pureTest(
  "every robot's way leads from a robot of the first board to its cell, and ends as the film does",
  () => {
    for (const { input } of smallCases("roboti")) {
      const film = FILMS.roboti(input)[0].make();
      const grids = Array.from(
        { length: film.steps + 1 },
        (_, step) => film.frame(step).grid.cells,
      );
      for (const [step, cells] of grids.entries()) {
        for (const [cell, kind] of cells.entries()) {
          if (kind !== roboti.ROBOT) continue;
          const explanation = film.explain!(step, cell)!;
          const { text, lines, follow } = explanation(step)!;
          // Several robots stand in one cell only when the game has just been lost.
          if (step === film.steps && text.includes("meet as the game ends")) continue;
          assertEquals([grids[0][explanation(0)!.follow!], follow], [roboti.ROBOT, cell], input);
          const lastMove = /move (\d+)/.exec(text)?.[1] ?? film.steps;
          const wanted = text.includes("explodes") ? "*" : text.includes("it wins") ? "X" : "R";
          assertEquals(
            String.fromCharCode(grids[+lastMove][lines!.at(-1)?.to ?? cell]),
            wanted,
            `${input}${text}`,
          );
        }
      }
    }
  },
);

pureTest("an enlarged robot has no more room than the way to its neighbour", () => {
  const film = FILMS.roboti("1 9\nI..RR...R\n5\n")[0].make();
  assertEquals(landmarksOf(film, film.frame(0)).map(({ room }) => room), [3, 1, 1, 4]);
});

pureTest("a case that is too large is refused before it is played", () => {
  const make = () => {
    throw new Error("it was played");
  };
  assertEquals(readable([{ rows: 51, columns: 9, steps: 1, make }]), undefined);
  assertMatch(
    tooLargeForPage([{ rows: 1000, columns: 1000, steps: 100_000, make }])!,
    /at most 10,000 steps/,
  );
  assertEquals(tooLargeForPage([{ rows: 1000, columns: 1000, steps: 1000, make }]), undefined);
});

pureTest("a station film gives twins one letter, and draws a jump to the right twin", () => {
  const header = TWO_PAIRS.split("\n").slice(0, 8).map((line) => `<${line}\n`).join("");
  const film = FILMS.station(TWO_PAIRS, {
    text: `${header}>MoveRobot S\n<1\n>MoveRobot E\n<1\n`,
  })[0].make();
  const { pieces, lines, caption } = film.frame(2);
  const numberOf = (cell: number) => film.labels![cell];
  assertEquals(
    pieces.map(({ cell, look, letter }) => (letter ?? look.symbol) + numberOf(cell)),
    ["a7", "a9", "b17", "b19", "@10"],
  );
  assertEquals(
    lines.map(({ from, to, stroke }) => `${numberOf(from)} ${stroke.form} ${numberOf(to)}`),
    ["1 trail 6", "6 arrow 7", "7 jump 9", "9 arrow 10"],
  );
  assertStringIncludes(caption, "enters teleport 7, jumps to 9 and lands in cell 10");
});

pureTest("the robots do not step when the player walks into one", () => {
  const { lines, caption } = FILMS.roboti("1 5\nIR..R\n6\n")[0].make().frame(1);
  assertEquals(lines.map(({ from, to }) => [from, to]), [[0, 1]]);
  assertStringIncludes(caption, "walked into a robot at row 1, column 2");
});

pureTest("a station film never calls a teleport plain, or a pair proved while another fits", () => {
  const input = PROBLEMS.station.generate(new Random(3), {
    size: { rows: 11, columns: 11, pairs: 3, maps: 1 },
  });
  const [{ room, pairs }] = parseCaseFile(input);
  const film = FILMS.station(input)[0].make();
  const teleports = pairs.flat().map((number) => emptyCells(room.map)[number - 1]);
  const states = new Set<string>();
  for (let step = 0; step <= film.steps; step++) {
    const { grid, pieces, caption } = film.frame(step);
    const symbols = teleports.map((cell) => String.fromCharCode(grid.cells[cell])).join("");
    const paired = pieces.filter(({ look }) => look.symbol === "A").length;
    assert(!symbols.includes("."), caption);
    assertEquals(paired === 6, caption.includes("leave 1 layout."), caption);
    if (symbols.includes("O")) states.add(paired > 0 ? "paired" : "alone");
  }
  assertEquals(states, new Set(["alone", "paired"]));
});

pureTest("robots that exploded earlier explain the cell where they would be", () => {
  const film = FILMS.roboti("3 5\nR....\n....I\nR....\n55\n")[0].make();
  assertMatch(
    film.explain!(2, 7)!(2)!.text,
    /^No robot is at row 2, column 3\..*2 robots meet .* on move 1/,
  );
  assertEquals(film.explain!(2, 0), undefined);
});

processTest("the text replay takes a solution's own lines, and an editor's BOM", async (cwd) => {
  Deno.writeTextFileSync(`${cwd}/out`, "\ufeffMoveRobot E\r\nAnswer 10 13\r\n");
  const options = { cwd, input: SAMPLE_CASE_FILE };
  assertMatch(
    (await runTask("replay station --transcript out", options)).stdout,
    /\nYour answer is right\.\n$/,
  );
});
