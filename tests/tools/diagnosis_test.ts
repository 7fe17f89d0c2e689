// Patterns, time-outs and the experiments that need no process.
import { createHash } from "node:crypto";
import { parse } from "../../lib/lost_car/format.ts";
import { encode } from "../../lib/text.ts";
import { diagnose } from "../../tools/diagnosis/diagnose.ts";
import { findCause } from "../../tools/diagnosis/experiments.ts";
import { Lab, type Runner } from "../../tools/diagnosis/lab.ts";
import { nameMistake } from "../../tools/diagnosis/name_mistake.ts";
import { findPattern } from "../../tools/diagnosis/pattern.ts";
import { withoutLaterMaps } from "../../tools/diagnosis/shrink.ts";
import { findLoop } from "../../tools/diagnosis/silence.ts";
import { findThresholds } from "../../tools/diagnosis/thresholds.ts";
import { findException } from "../../tools/diagnosis/traces.ts";
import type { Lines } from "../../tools/kit/mistake.ts";
import type { BatchProblem, InteractiveProblem, Problem } from "../../tools/kit/problem.ts";
import { Random } from "../../tools/kit/random.ts";
import type { TestCase } from "../../tools/kit/test_cases.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { inFull } from "../../tools/report/words.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { diagnosed, labOf, runnerOfFunction, runnerOfMistake } from "../support/in_process.ts";
import { pureTest } from "../support/process.ts";
import { SAMPLE_CASE_FILE, TWO_PAIRS } from "../support/station.ts";

const { roboti, lost_car: lostCar, station } = PROBLEMS;
const mistakeOf = (problem: Problem, name: string) =>
  runnerOfMistake(problem, problem.mistakes.find((mistake) => mistake.name === name)!);

pureTest(
  "the pattern is the narrowest trait of all failures, and its counts are those of the runs",
  async () => {
    for (
      const [problem, name, start] of [
        [roboti, "last-loss-missed", "the last move loses: on all"],
        [roboti, "stops-without-robots", "a move is played with no robot left"],
        [roboti, "third-robot-survives", "three robots meet in a cell"],
        [lostCar, "repeats-ignored", "a command is repeated"],
        [lostCar, "positions-kept", "no route fits: on all"],
        [lostCar, "start-keeps-its-star", "the car cannot end at its start: on all"],
      ] as const
    ) {
      const { pattern, mistake } = await diagnosed(problem, mistakeOf(problem, name));
      assertStringIncludes(inFull(pattern!), `It fails only when ${start}`);
      assertEquals(mistake!.name, name);
    }

    const lab = labOf(roboti, mistakeOf(roboti, "wreck-stays"));
    const failure = await lab.subject.runner("3 5\n.R...\nR...I\n.R...\n555\n", {});
    const { failed, such, others } = (await findPattern([failure], lab))!;
    assertEquals([failed, such + others], [
      lab.seen.filter(({ verdict }) => verdict === "WA").length,
      lab.seen.length,
    ]);
  },
);

pureTest(
  "a bug with no trait gets no pattern, and one that is everywhere is called that",
  async () => {
    const checksum = (input: string) => createHash("sha1").update(input).digest()[0];
    for (
      const [share, text] of [[8, undefined], [
        256,
        "It fails every case: 300 of 300 small ones.",
      ]] as const
    ) {
      const runner = runnerOfFunction(
        roboti,
        (input) => checksum(input) < share ? input : roboti.answer(input),
      );
      const lab = labOf(roboti, runner);
      const first = await diagnosed(roboti, runner, 0);
      const found = await findPattern([first.trial], lab);
      assertEquals(found && inFull(found), text);
    }
  },
);

pureTest("a mistake is not named if a case that was passed contradicts it", async () => {
  const wrong = mistakeOf(roboti, "last-loss-missed");
  const failure = await wrong("1 2\nIR\n6\n", {});
  const nameWith = async (passes: string[]) =>
    (await nameMistake({ failures: [failure], passes }, labOf(roboti, wrong)))?.name;
  assertEquals([await nameWith([]), await nameWith(["1 3\nI.R\n6\n"])], [
    "last-loss-missed",
    undefined,
  ]);
});

pureTest("state that is kept is told from a solution that stops after one map", async () => {
  const kindOf = async (name: string) => {
    const runner = mistakeOf(station, name);
    const failure = await runner(SAMPLE_CASE_FILE.replace("0 0 0\n", TWO_PAIRS), {});
    return (await findCause(failure, labOf(station, runner), { quickOnly: false }))?.kind;
  };
  assertEquals([await kindOf("answers-not-reset"), await kindOf("first-map-only")], [
    "leftover-state",
    undefined,
  ]);
});

pureTest("a solution that fails only now and then is called unsteady", async () => {
  let runs = 0;
  const runner = runnerOfFunction(roboti, (input) => runs++ % 2 ? roboti.answer(input) : "kraj 0");
  const cause = await findCause(await runner("1 1\nI\n5\n", {}), labOf(roboti, runner), {
    quickOnly: false,
  });
  assertEquals(cause!.kind, "unsteady");
});

/** A right solution whose time is given, so that no test waits. */
function taking(secondsFor: (size: Record<string, number>) => number): Runner {
  return async (input, { timeLimit = 2 }) => {
    const seconds = Math.min(timeLimit, secondsFor(lostCar.measure(input)));
    const trial = await runnerOfFunction(lostCar, lostCar.answer)(input, {});
    // The wall clock is that of a busy machine, and must not matter.
    const times = { seconds: 9 * seconds + 1, charged: seconds, cpuSeconds: seconds, slept: 0 };
    return { ...trial, ...times, verdict: seconds < timeLimit ? "AC" : "TLE" };
  };
}

async function timedOut(runner: Runner, heaviest?: () => TestCase) {
  const input = lostCar.generate(new Random(1), {
    shape: "worst",
    size: { rows: 200, columns: 200, commands: 200 },
  });
  return diagnose(await runner(input, {}), labOf(lostCar, runner), { shrinkSeconds: 60, heaviest });
}

pureTest(
  "a slow solution keeps its case, and is told how far over it is and how its time grows",
  async () => {
    const { cause, trial, thresholds } = await timedOut(
      taking(({ cells, commands }) => cells * commands / 2e6),
    );
    assertEquals([lostCar.measure(trial.input).rows, thresholds], [200, []]);
    assertMatch(
      inFull(cause!),
      /answer is right\. This case takes 4\.00 s, which is 2\.0 times the limit\.\n.*grows about 2 times with twice the rows[^\n]*$/,
    );
  },
);

pureTest("a case just over the limit gives way to a heavier one", async () => {
  const heavy = {
    name: "heavy",
    input: lostCar.generate(new Random(1), {
      shape: "worst",
      size: { rows: 400, columns: 400, commands: 200 },
    }),
  };
  const runner = taking(({ cells, commands }) => cells * commands / 3.9e6);
  assertEquals((await timedOut(runner, () => heavy)).name, "heavy");
  assertStringIncludes(inFull((await timedOut(runner)).cause!), "another run may pass");
});

pureTest(
  "time that doubles with each command is slow, and a loop from one size on is stuck",
  async () => {
    const doubling = await timedOut(taking(({ commands }) => 2 ** (commands - 40)));
    assertEquals([doubling.cause!.kind, doubling.thresholds], ["slow", []]);
    const endless = await timedOut(taking(({ columns }) => columns > 127 ? Infinity : 0));
    assertEquals(endless.thresholds.map(inFull), ["It fails with 128 columns; passed with 127."]);
    assertMatch(inFull(endless.cause!), /^It has not ended after 5\.00 s.* It was computing/);
    assertEquals(parse(endless.trial.input).town.rows, 1);
  },
);

pureTest("a growth is told only where runs agree, and advice only far over the limit", async () => {
  const quadraticTime = ({ cells, commands }: Record<string, number>) =>
    commands > 1 ? (cells / 5000) ** 2 : 0;
  const quadratic = await timedOut(taking(quadraticTime));
  assertMatch(
    inFull(quadratic.cause!),
    /grows about 4 times with twice the rows, about 4 times with twice the columns\.\n.*as bits/,
  );
  const random = new Random(1);
  const noisy = await timedOut(taking((size) => quadraticTime(size) * random.pick([0.7, 1, 1.6])));
  assertEquals(inFull(noisy.cause!).match(/grows.*/), null);
});

pureTest("the budget counts runs and CPU time, and what it cuts short is said", async () => {
  for (const [seconds, wanted] of [[0, 84], [0.3, 4]]) {
    const lab = labOf(lostCar, taking(() => seconds));
    lab.begin("pattern", 1);
    let runs = 0;
    while (await lab.run("1 2\n*.\n1\nE\n")) runs++;
    assertEquals([runs, lab.notes().map(inFull)], [wanted, [
      "The budget of runs cut short the search for a pattern.",
    ]]);
  }
});

pureTest("an answer with pairs missing is explained as a whole one is", () => {
  const reasonFor = (moves: string, pair: string) => {
    const dialogue = (station as InteractiveProblem).dialogue(TWO_PAIRS);
    dialogue.begin();
    dialogue.hear(encode([...moves].map((way) => `MoveRobot ${way}\n`).join("")));
    dialogue.hear(encode(`Answer ${pair}\n`));
    return dialogue.referee.verdictAtEnd()!.reason;
  };
  assertMatch(reasonFor("N", "1 2"), /Only 1 of 2 pairs came\. .*rules: cell 1 touches/);
  assertMatch(reasonFor("N", "7 17"), /Only 1 of 2 pairs came\. It fits every reply/);
  assertMatch(reasonFor("SEEENNNN", "7 17"), /came\. The replies rule it out: move 3 /);
});

pureTest(
  "with state that is kept, the case ends at the failing map, and has no pattern",
  async () => {
    const runner = mistakeOf(station, "answers-not-reset");
    const input = SAMPLE_CASE_FILE.replace("0 0 0\n", TWO_PAIRS.replace("0 0 0\n", TWO_PAIRS));
    const { trial, cause, pattern } = await diagnose(
      await runner(input, {}),
      labOf(station, runner),
      {
        shrinkSeconds: 1e-9,
      },
    );
    assertEquals([station.measure(trial.input).maps, cause!.kind, pattern], [
      2,
      "leftover-state",
      undefined,
    ]);
  },
);

pureTest("the report shows the move that rules out a station answer", () => {
  const dialogue = (station as InteractiveProblem).dialogue(TWO_PAIRS);
  dialogue.begin();
  dialogue.hear(
    encode(
      `${[..."SEEENNNN"].map((way) => `MoveRobot ${way}\n`).join("")}Answer 7 17\nAnswer 9 19\n`,
    ),
  );
  assertMatch(dialogue.referee.refusal!.reason, /move 3 would have been answered 1/);
  assertMatch(dialogue.linesToRefusedMove()!, /^move 1: .*\n.*\nmove 3: >MoveRobot E {2}<0$/);
});

pureTest("moves that repeat are called a loop, and too many that do not are not", async () => {
  const loop = (judge: Lines) => {
    while (true) for (const way of "NES") judge.write(`MoveRobot ${way}`);
  };
  const random = new Random(1);
  const wander = (judge: Lines) => {
    while (true) judge.write(`MoveRobot ${random.pick([..."NESW"])}`);
  };
  const texts = [];
  for (const play of [loop, wander]) {
    const runner = runnerOfMistake(station, { name: "", when: "", mend: "", play });
    const found = findLoop(await runner(SAMPLE_CASE_FILE, {}));
    texts.push(found && inFull(found));
  }
  assertEquals(texts, [
    "It goes round in a loop: its last 16,383 moves repeat the same 3 moves.",
    undefined,
  ]);
});

pureTest("a second trait is told where one alone says too little", async () => {
  const runner = runnerOfFunction(roboti, (input) => {
    const { rows, columns } = roboti.measure(input);
    return rows > columns && roboti.answer(input).startsWith("kraj") ? input : roboti.answer(input);
  });
  const text = inFull((await diagnosed(roboti, runner)).pattern!);
  for (const part of ["more rows than columns", "the player loses", ": on all"]) {
    assertStringIncludes(text, part);
  }
});

pureTest(
  "a time-out that does not come again is unsteady, and a handled exception is no cause",
  async () => {
    let runs = 0;
    assertEquals((await timedOut(taking(() => runs++ === 0 ? 9 : 0))).cause!.kind, "unsteady");
    const runner = runnerOfFunction(roboti, (input) => input);
    const end = 'Traceback (most recent call last):\n  File "a.py", line 1\nImportError: no\n';
    const failure = { ...await runner("1 1\nI\n5\n", {}), stderr: { start: end, end } };
    const kinds = (["WA", "RE"] as const).map((verdict) =>
      findException({ ...failure, verdict }, labOf(roboti, runner))?.kind
    );
    assertEquals(kinds, [undefined, "exception"]);
  },
);

pureTest("a variation of a game has a move, as the statement promises", () => {
  const random = new Random(1);
  for (let i = 0; i < 200; i++) {
    assertMatch(roboti.study.vary("1 2\nI.\n5\n", random), /\n\d+\n$/);
  }
});

pureTest("one that is slow on a tiny case is not told to use bits", async () => {
  const { cause } = await timedOut(taking(() => 4));
  assertMatch(inFull(cause!), /^It is too slow.*\nIt is that slow on a tiny case[^\n]*$/);
});

pureTest("after Ctrl-C, a time-out that got no more time is not called stuck", async () => {
  const runner = taking(() => 4);
  const lab = new Lab({ ...labOf(lostCar, runner).subject, signal: AbortSignal.abort() });
  const failure = await runner("1 2\n*.\n1\nE\n", {});
  assertEquals(await findCause(failure, lab, { quickOnly: false }), undefined);
  assertEquals(lab.notes().map(inFull), ["Ctrl-C cut short the search for a cause."]);
});

pureTest("a time-out that ends in a full stack is a recursion, and not slow", async () => {
  const end = 'Exception in thread "main" java.lang.StackOverflowError\n\tat Main.f(Main.java:2)\n';
  const runner: Runner = async (input, changes) => {
    const trial = await taking(() => 3)(input, changes);
    return trial.verdict === "AC"
      ? { ...trial, verdict: "RE", stderr: { start: end, end } }
      : trial;
  };
  assertEquals(
    inFull((await timedOut(runner)).cause!),
    "Main.java:2: java.lang.StackOverflowError",
  );
});

pureTest("one that is slow with nothing to compute is not told to use bits", async () => {
  const text = inFull((await timedOut(taking(({ cells }) => (cells / 5000) ** 2))).cause!);
  assertMatch(text, /slow even on an empty grid[^\n]*printing\.$/);
});

pureTest("no mistake is named if two fit", async () => {
  const { mistakes } = roboti as BatchProblem;
  const first = mistakes.find(({ name }) => name === "last-loss-missed")!;
  const withTwin = { ...roboti, mistakes: [...mistakes, { ...first, name: "twin" }] } as Problem;
  const runner = runnerOfMistake(roboti, first);
  const evidence = { failures: [await runner("1 2\nIR\n6\n", {})], passes: [] };
  assertEquals((await nameMistake(evidence, labOf(roboti, runner)))?.name, first.name);
  assertEquals(await nameMistake(evidence, labOf(withTwin, runner)), undefined);
});

pureTest("no mistake is named from one case, or before its rivals have been tried", async () => {
  const input = "1 2\nIR\n6\n";
  const first = (roboti as BatchProblem).mistakes.find(({ name }) => name === "last-loss-missed")!;
  const runner = runnerOfMistake(roboti, first);
  const evidence = { failures: [await runner(input, {})], passes: [] };
  const alikeOnlyHere = (elsewhere: (other: string) => string) => ({
    ...first,
    name: "rival",
    solve: (other: string) => other === input ? first.solve(other) : elsewhere(other),
  });
  function nameAmong(mistakes: (typeof first)[], runs: number) {
    const lab = labOf({ ...roboti, mistakes } as Problem, runner);
    lab.begin("mistake", runs * lab.startUp);
    return nameMistake(evidence, lab);
  }

  const rare = alikeOnlyHere(roboti.answer);
  const rareLab = labOf({ ...roboti, mistakes: [rare] } as Problem, runnerOfMistake(roboti, rare));
  assertEquals(await nameMistake(evidence, rareLab), undefined);

  const rivals = [first, alikeOnlyHere(() => "kraj 0\n")];
  assertEquals((await nameAmong(rivals, 100))?.name, first.name);
  assertEquals((await nameAmong([first], 8))?.name, first.name);
  assertEquals(await nameAmong(rivals, 8), undefined);
});

pureTest("a time-out costs its whole limit, and a free run nothing", async () => {
  const lab = labOf(lostCar, async (input, changes) => ({
    ...await taking(() => Infinity)(input, changes),
    charged: 0,
    cpuSeconds: 0,
  }));
  lab.begin("shrinking", 5);
  await lab.run("1 2\n*.\n1\nE\n", { isFree: true });
  let runs = 0;
  while (await lab.run("1 2\n*.\n1\nE\n")) runs++;
  assertEquals(runs, 3);
});

pureTest("no budget refuses the run that tells stuck from slow", async () => {
  const runner = taking(() => Infinity);
  const lab = labOf(lostCar, runner);
  lab.begin("cause", 0);
  const cause = await findCause(await runner("1 2\n*.\n1\nE\n", {}), lab, { quickOnly: false });
  assertEquals(cause?.kind, "stuck");
});

pureTest("a threshold is told only of a case that is fully shrunk", async () => {
  const runner = runnerOfFunction(
    lostCar,
    (input) => lostCar.measure(input).columns > 40 ? "" : lostCar.answer(input),
  );
  const failure = await runner(`1 41\n${"*".padEnd(41, ".")}\n1\nE\n`, {});
  const thresholdsWith = async (shrinkSeconds: number) => {
    const lab = labOf(lostCar, runner);
    lab.begin("shrinking", shrinkSeconds);
    lab.mustStop();
    lab.begin("threshold", 10);
    return (await findThresholds(failure, lab, { passed: [] })).map(inFull);
  };
  assertEquals(await thresholdsWith(1), ["It fails with 41 columns; passed with 40."]);
  assertEquals(await thresholdsWith(0), []);
});

pureTest("a number of cells is no threshold", async () => {
  const runner = runnerOfFunction(
    lostCar,
    (input) => lostCar.measure(input).cells >= 110 ? "" : lostCar.answer(input),
  );
  const failure = await runner(`1 110\n${"*".padEnd(110, ".")}\n1\nE\n`, {});
  const passed = [{ ...lostCar.measure(failure.input), columns: 109, cells: 109 }];
  assertEquals(await findThresholds(failure, labOf(lostCar, runner), { passed }), []);
});

pureTest("a reason counts the maps of the case that is shown", async () => {
  const runner = mistakeOf(station, "answers-not-reset");
  const input = SAMPLE_CASE_FILE.replace("0 0 0\n", TWO_PAIRS.replace("0 0 0\n", TWO_PAIRS));
  const { reason } = withoutLaterMaps(await runner(input, {}), labOf(station, runner));
  assertMatch(reason, /^map 2 of 2: /);
});
