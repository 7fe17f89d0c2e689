import page from "../../../docs/roboti.md" with { type: "text" };
import type { PackageFacts } from "../../kit/package_facts.ts";

export const robotiFacts: PackageFacts = {
  title: "Robots",
  source: "ROBOTI, which was problem 8972 on the Baekjoon Online Judge",
  page,
  timeLimit: 2,
  wrongSubmissions: [{
    name: "third-robot-survives",
    comment: "Robots explode in pairs, so one of three survives. The tests of crashes find it.",
    change: ["count === 1", "count % 2 === 1"],
  }, {
    name: "explosion-before-loss",
    comment: "Robots that reach the player together explode first. The tests of losses find it.",
    change: ["[column] > 0", "[column] === 1"],
  }, {
    name: "last-row-dropped",
    comment: "It sees no robot in row 100. Only full-size tests find it.",
    change: ["r < board.length", "r < Math.min(board.length, 99)"],
  }, {
    name: "each-cell-asks-each-robot",
    comment: "For each cell it looks at the whole board. Long games at full size find it.",
    change: [
      'if (board[r][c] === "R") arrivals[r + Math.sign(row - r)][c + Math.sign(column - c)]++;',
      `board.forEach((cells, y) => cells.forEach((cell, x) => {
        if (cell === "R" && y + Math.sign(row - y) === r && x + Math.sign(column - x) === c) arrivals[r][c]++;
      }));`,
    ],
    isTooSlow: true,
  }],
};
