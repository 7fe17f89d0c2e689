// A program that follows the docs of release b046401. It must keep working, unchanged.
import { lostCar, type Point, roboti, station } from "../../../mod.ts";

const match: roboti.Match = roboti.play(roboti.parse("3 3\nR..\n..I\nR..\n").board);
const turn: roboti.Turn = match.move(5);
const player: Point = match.player;

const tracker: lostCar.Tracker = lostCar.track(lostCar.parse("1 3\n*..\n0\n").town);
tracker.drive("E");

const room = station.parse("6 7 1\n*******\n*S....*\n*.....*\n*.....*\n*.....*\n*******\n");
const moves: unknown[] = [];
station.simulate(room, [[9, 12]], { onMove: (move) => moves.push(move) })("E");

console.log(JSON.stringify({
  turn,
  player,
  board: roboti.format({ survived: true, board: match.board() }),
  tracked: [tracker.count(), tracker.has({ row: 0, column: 2 }), lostCar.format(tracker.town())],
  moves,
}));
