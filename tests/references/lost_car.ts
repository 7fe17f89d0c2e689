// The statement, a cell at a time, on clean text. Shares no code with lib/.
const STEPS: Record<string, number[]> = {
  N: [-1, 0],
  S: [1, 0],
  W: [0, -1],
  E: [0, 1],
};

export function plainLostCar(input: string): string {
  const [header, ...lines] = input.split("\n");
  const rows = Number(header.split(" ")[0]);
  const town = lines.slice(0, rows);
  let cars = town.map((row) => Uint8Array.from(row, (cell) => +(cell === "*")));

  for (const command of lines[rows + 1].split(" ")) {
    const [down, right] = STEPS[command];
    const next = town.map((row) => new Uint8Array(row.length));
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < town[r].length; c++) {
        if (!cars[r][c]) continue;
        // From a cell that is marked already, another car has driven on.
        let [y, x] = [r + down, c + right];
        while ((town[y]?.[x] ?? "X") !== "X" && !next[y][x]) {
          next[y][x] = 1;
          y += down;
          x += right;
        }
      }
    }
    cars = next;
  }
  return town.map((row, r) =>
    [...row].map((cell, c) => cell === "X" ? "X" : cars[r][c] ? "*" : ".").join(
      "",
    ) + "\n"
  ).join("");
}
