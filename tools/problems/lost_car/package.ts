import page from "../../../docs/lost_car.md" with { type: "text" };
import type { PackageFacts } from "../../kit/package_facts.ts";

export const lostCarFacts: PackageFacts = {
  title: "Find the Lost Car",
  source: "SEARCH, from the Croatian Olympiad in Informatics 2001, with larger limits",
  page,
  timeLimit: 4,
  wrongSubmissions: [{
    name: "repeats-ignored",
    comment: "It skips a command that is the same as the one before. The tests with runs find it.",
    change: ["of commands)", "of commands.filter((command, i) => command !== commands[i - 1]))"],
  }, {
    name: "start-is-blocked",
    comment: "The car cannot drive over its start. The tests that turn back find it.",
    change: ['bitsOf(".*")', 'bitsOf(".")'],
  }, {
    name: "drives-512-cells-at-most",
    comment: "A command takes the car 512 cells at most. Only the longest roads find it.",
    change: ["free !== 0n", "free !== 0n && jumps[direction].length < 9"],
  }, {
    name: "one-cell-at-a-time",
    comment: "It moves all the cars by one cell, up to 1000 times a command. The comb finds it.",
    change: ["of jumps[command])", "of Array(1000).fill({ shift: SHIFTS[command], free: open }))"],
    isTooSlow: true,
  }],
};
