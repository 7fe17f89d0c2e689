// The time limit, on given readings.
import { Clock } from "../../tools/running/clock.ts";
import { Timeline } from "../../tools/running/timeline.ts";
import { assertEquals } from "../support/assert.ts";
import { pureTest } from "../support/process.ts";

interface Second {
  /** Of each second, how much the solution computes, and whether it wants to. */
  cpu: number;
  busy: boolean;
  moves?: number;
  maps?: number;
  direct?: boolean;
  refereeBusy?: boolean;
}

/** When a limit of 2 s is passed by a solution whose seconds are all alike, if within a minute. */
function lateAt({ cpu, busy, moves = 0, maps = 0, direct, refereeBusy }: Second) {
  let now = 0;
  const timeline = new Timeline(undefined, () => now);
  const clock = new Clock(2, timeline);
  while ((now += 0.25) < 60) {
    timeline.note(Math.floor(now * maps), Math.floor(now * moves));
    const reading = { cpuSeconds: now * cpu, busy, refereeBusy, megabytes: 0 };
    if (direct ? clock.isLateOnTheWall() : clock.isLateAfter(reading)) return now;
  }
}

pureTest("CPU time and sleep are charged, and four threads no more than one", () => {
  assertEquals(lateAt({ cpu: 1, busy: true }), 2.25);
  assertEquals(lateAt({ cpu: 0, busy: false }), 2.25);
  assertEquals(lateAt({ cpu: 0.5, busy: false }), 2.25);
  assertEquals(lateAt({ cpu: 4, busy: true }), 2.25);
});

pureTest("a wait for a busy machine, or for our replies, is not charged, but it has an end", () => {
  assertEquals(lateAt({ cpu: 0.125, busy: true }), 16.25);
  assertEquals(lateAt({ cpu: 0.125, busy: false, moves: 4, refereeBusy: true }), 16.25);
  assertEquals(lateAt({ cpu: 0, busy: true }), 30.25);
});

pureTest("each move adds a little time, and more on the wall clock", () => {
  assertEquals(lateAt({ cpu: 1, busy: true, moves: 2100 }), 2.75);
  assertEquals(lateAt({ cpu: 1, busy: true, moves: 1200, direct: true }), 4);
  assertEquals(lateAt({ cpu: 0, busy: true, direct: true }), 2.25);
});

pureTest("each map has the whole limit", () => {
  for (const direct of [false, true]) {
    assertEquals(lateAt({ cpu: 1, busy: true, maps: 0.5, direct }), undefined);
    assertEquals(lateAt({ cpu: 1, busy: true, maps: 0.25, direct }), 2.25);
  }
});

pureTest("a run that ends between two readings is judged by its own time", () => {
  let now = 0;
  const clock = new Clock(2, new Timeline(undefined, () => now));
  now = 3;
  assertEquals(clock.isLateAfter(undefined), false);
  assertEquals([1.9, 2.1, undefined].map((cpu) => clock.wasLateAtEnd(cpu)), [false, true, true]);
});

pureTest("the slowest map is remembered", () => {
  let now = 0;
  const timeline = new Timeline(undefined, () => now);
  timeline.begin();
  now = 3;
  timeline.note(1, 0);
  now = 4;
  assertEquals([timeline.onThisMap, timeline.slowestMap], [1, 3]);
});

pureTest("a short sleep before each move is charged, but not the wait for a quick reply", () => {
  assertEquals(lateAt({ cpu: 0, busy: false, moves: 20 }), 2.25);
  assertEquals(lateAt({ cpu: 0.1, busy: false, moves: 5000 }), undefined);
});

pureTest("a map is not charged for the CPU time or the sleep of earlier maps", () => {
  // Each map lasts 4 s on the wall clock, which is over the limit, and uses 1 s of it.
  assertEquals(lateAt({ cpu: 0.25, busy: true, maps: 0.25 }), undefined);
  let now = 0;
  const timeline = new Timeline(undefined, () => now);
  const clock = new Clock(2, timeline);
  while ((now += 0.25) < 9) {
    timeline.note(now < 1.6 ? 0 : 1, 0);
    const isAsleep = now < 1.6 || now > 8;
    assertEquals(clock.isLateAfter({ cpuSeconds: 0, busy: !isAsleep, megabytes: 0 }), false);
  }
});

pureTest("a last map that began after the last reading is not charged for the one before", () => {
  let now = 0;
  const timeline = new Timeline(undefined, () => now);
  const clock = new Clock(2, timeline);
  now = 1.9;
  timeline.note(1, 0);
  now = 9; // The machine is busy.
  assertEquals(clock.wasLateAtEnd(2.1), false);
});

pureTest("the time by which a reading comes late is not charged as sleep", () => {
  let now = 0;
  const clock = new Clock(2, new Timeline(undefined, () => now));
  now = 5;
  assertEquals(clock.isLateAfter({ cpuSeconds: 0, busy: false, megabytes: 0 }), false);
});
