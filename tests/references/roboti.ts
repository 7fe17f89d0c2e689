// The statement, step by step, on clean text. Shares no code with lib/.
const KEYPAD = ["789", "456", "123"];

export function plainRoboti(input: string): string {
  const [header, ...lines] = input.split("\n");
  const rows = Number(header.split(" ")[0]);
  let board = lines.slice(0, rows).map((line) => [...line]);
  let r = board.findIndex((row) => row.includes("I"));
  let c = board[r].indexOf("I");

  for (const [turn, key] of [...lines[rows]].entries()) {
    const keyRow = KEYPAD.findIndex((keys) => keys.includes(key));
    r += keyRow - 1;
    c += KEYPAD[keyRow].indexOf(key) - 1;
    if (board[r][c] === "R") return `kraj ${turn + 1}\n`;

    const arrivals = board.map((row) => row.map(() => 0));
    board.forEach((row, y) =>
      row.forEach((cell, x) => {
        if (cell !== "R") return;
        let best = { y, x, distance: Infinity };
        for (const ny of [y - 1, y, y + 1]) {
          for (const nx of [x - 1, x, x + 1]) {
            const distance = Math.abs(ny - r) + Math.abs(nx - c);
            if (distance < best.distance) best = { y: ny, x: nx, distance };
          }
        }
        arrivals[best.y][best.x]++;
      })
    );
    if (arrivals[r][c] > 0) return `kraj ${turn + 1}\n`;
    board = arrivals.map((row) => row.map((count) => count === 1 ? "R" : "."));
    board[r][c] = "I";
  }
  return board.map((row) => `${row.join("")}\n`).join("");
}
