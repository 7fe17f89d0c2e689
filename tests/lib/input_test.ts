// The readers of all three problems, on input as people save it and as they break it.
import * as fc from "../support/fast_check.ts";
import { InputError, lostCar, roboti, station } from "../../mod.ts";
import { parseCaseFile } from "../../tools/problems/station/case_file.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";
import { pureTest } from "../support/process.ts";
import { SAMPLE_CASE_FILE, SAMPLE_MAP } from "../support/station.ts";

type Parse = (input: string | Uint8Array) => unknown;

const parseRun: Parse = (input) => parseCaseFile(input, "run");

const GAME = `3 4
...R
I...
....
626
`;

const JOURNEY = `3 4
...X
*...
.X..
3
E S W
`;

const CLEAN: [string, Parse, string][] = [
  ["roboti", roboti.parse, GAME],
  ["lost_car", lostCar.parse, JOURNEY],
  ["station", station.parse, SAMPLE_MAP],
  ["a case file", parseRun, SAMPLE_CASE_FILE],
];

function utf16(text: string, littleEndian: boolean) {
  const view = new DataView(new ArrayBuffer(2 * text.length + 2));
  [..."\ufeff" + text].forEach((c, i) => view.setUint16(2 * i, c.charCodeAt(0), littleEndian));
  return new Uint8Array(view.buffer);
}

const SAVED_AS: Record<string, (text: string) => string | Uint8Array> = {
  "CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "CR": (text) => text.replaceAll("\n", "\r"),
  "a BOM": (text) => `\ufeff${text}`,
  "UTF-16 LE": (text) => utf16(text.replaceAll("\n", "\r\n"), true),
  "UTF-16 BE": (text) => utf16(text, false),
  "no final newline": (text) => text.trimEnd(),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n \n\n")}`,
  "spaces around": (text) => ` ${text.replaceAll("\n", " \t\n\u00a0")}`,
  "spaces between cells": (text) => text.replace(/[.*XRI]/g, "$&\u00a0\t").replace("626", "6 2 6"),
  "a code fence": (text) => "```text\n" + text + "```\n",
  "zero-width spaces": (text) => text.replace(/[.\n]/g, "\u200b$&\u200b"),
  "ideographic spaces": (text) => text.replaceAll(" ", "\u3000"),
  "full-width digits": (text) => text.replace(/\d/g, (digit) => "０１２３４５６７８９"[+digit]),
  "an ellipsis for three dots": (text) => text.replaceAll("...", "…"),
  "lower case": (text) => text.toLowerCase(),
};

for (const [name, parse, text] of CLEAN) {
  pureTest(`${name} reads the same however it was saved`, () => {
    for (const [form, save] of Object.entries(SAVED_AS)) {
      assertEquals(parse(save(text)), parse(text), form);
    }
  });

  pureTest(
    `no bytes make the reader of ${name} throw anything but a placed InputError`,
    async () => {
      const clean = new TextEncoder().encode(text);
      const patch = fc.oneof(
        fc.uint8Array({ maxLength: 3 }),
        fc.subarray([...clean], { maxLength: 4 }),
      );
      const edited = fc.tuple(fc.nat(clean.length), fc.nat(3), patch).map((
        [at, cut, bytes],
      ) => Uint8Array.of(...clean.slice(0, at), ...bytes, ...clean.slice(at + cut)));
      await fc.assert(
        fc.property(fc.oneof(fc.uint8Array(), edited), (bytes) => {
          try {
            parse(bytes);
          } catch (error) {
            assert(
              error instanceof InputError && error.line && error.column,
              String(error),
            );
            assert(!/\p{Cc}/u.test(error.message), error.message);
          }
        }),
        { seed: 1, numRuns: 3000 },
      );
    },
  );
}

const bytesOf = (text: string) => Uint8Array.from(text, (c) => c.charCodeAt(0));

const PASTED_AS: Record<string, (text: string) => string | Uint8Array> = {
  "a title": (text) => `Sample 1 (입력)\n\n${text}`,
  "headings and a fence": (text) => "## 8972번\n1. Sample Input\nCopy\n```\n" + text + "```",
  "headings in CP949 and GBK": (text) =>
    bytesOf(`\xbf\xb9\xc1\xa6 1\r\n\xca\xe4\xc8\xeb #1\r\n${text}`),
  "a heading with a circled number": (text) => `① 입력\n***\n${text}`,
  "a fence that closes on the last line": (text) => "```\n" + text.trimEnd() + "```",
  "one line": (text) => text.replaceAll("\n", " "),
  "one line with spaces between cells": (text) =>
    text.replace(/[.*XRI\n]/g, "$& ").replaceAll("\n", ""),
  "wrapped moves": (text) => text.replace("626", "62\n6").replace("S W", "S\nW"),
};

pureTest("roboti and lost_car read the same however they were pasted", () => {
  for (const [, parse, text] of CLEAN.slice(0, 2)) {
    for (const [form, paste] of Object.entries(PASTED_AS)) {
      assertEquals(parse(paste(text)), parse(text), form);
    }
  }
});

pureTest("commands may be letters or words, apart by any white space", () => {
  for (
    const commands of [
      "E S W",
      "ESW",
      "es\nw",
      "EAST\nSOUTH\nWEST",
      "east\tSouth  WEST",
    ]
  ) {
    assertEquals(lostCar.parse(`1 1\n*\n3\n${commands}`).commands, [
      "E",
      "S",
      "W",
    ]);
  }
});

pureTest("a roboti file may end after the board, or leave the board once the game is lost", () => {
  assertEquals(roboti.parse("1 2\nI.").moves, []);
  assertEquals(roboti.parse("1 2\nIR\n668\n").moves, [6, 6, 8]);
});

const inMap = (from: string, to: string) => SAMPLE_MAP.replace(from, to);

const BAD: [Parse, string | Uint8Array, string][] = [
  [
    roboti.parse,
    "1 3\nI..\n2\n56\n",
    'line 3, column 1: found the digits "2", which may be moves or the count',
  ],
  [roboti.parse, `1 1\nI\n12${" 5".repeat(12)}\n`, 'line 3, column 1: found the digits "12"'],
  [roboti.parse, `1 1\nI\n12${" 55".repeat(6)}\n`, 'line 3, column 1: found the digits "12"'],
  [roboti.parse, `1 1\nI\n77777\n${"5   ".repeat(77_777)}`, 'found the digits "77777"'],
  [roboti.parse, "1 3\nI..\n3\n5 6 5\n", "line 3, column 1: found the digits"],
  [roboti.parse, "1 3\nI..\n3\n5\n6\n6\n", 'line 3, column 1: found the digits "3"'],
  [roboti.parse, `1 3\nI..\n11\n${"55\n".repeat(5)}5`, 'line 3, column 1: found the digits "11"'],
  [
    roboti.parse,
    "3 3\nR..\n..I\n...\n5\n1\n2\n3\n4\n5\n",
    "line 6, column 1: found the numbers 1 to 5",
  ],
  [
    roboti.parse,
    "1 3\nI..\n55\n\n55\n",
    'line 5, column 1: found "55", wanted the end of the input, as a blank line',
  ],
  [roboti.parse, bytesOf("1\xa03\nI..\n5\n"), "line 1, column 1: found bytes that are not UTF-8"],
  [roboti.parse, "1 3\nI.…\n5\n", 'line 2, column 3: found "…", wanted the end of row 1'],
  [lostCar.parse, "1 2\n*.\n2\nEWE\n", 'found "EWE", wanted no more commands than the 2'],
  [roboti.parse, "1 3\nI..\n2 56\n", "line 3, column 1: found the digits"],
  [roboti.parse, `1 3\nI..\n10\n${"5".repeat(10)}\n`, 'line 3, column 1: found the digits "10"'],
  [
    roboti.parse,
    "1 3\nI..\n56\n1\n2\n3\n",
    "line 4, column 1: found the numbers 1 to 3, which may",
  ],
  [roboti.parse, "1 3\nI..\n565\n123\n", "line 4, column 1: found the numbers 1 to 3"],
  [
    roboti.parse,
    "1 3\nI..\n5\n 1 2 3 4 5 6 7 8 9 10\n",
    "line 4, column 2: found the numbers 1 to 10",
  ],
  [roboti.parse, "1 3\nI..\n56②\n", 'line 3, column 3: found "②"'],
  [roboti.parse, "1 3\nI..\n56²\n", 'line 3, column 3: found "²"'],
  [lostCar.parse, "1 3\n*..\n②\nE W\n", 'line 3, column 1: found "②"'],
  [lostCar.parse, "1 3\n*..\n2\nE Ⓦ\n", 'line 4, column 3: found "Ⓦ"'],
  [lostCar.parse, "1 3\n*..\n1\nE\n1\n2\n3\n4\n", 'line 5, column 1: found "1"'],
  [roboti.parse, "Input: 1 2 IR 6\n1 2 I. 5\n", 'line 1, column 1: found "Input:"'],
  [lostCar.parse, "size 1, 2\n* .\ncount 1: E\n1 1\n*\n0\n", 'line 1, column 1: found "size"'],
  [roboti.parse, `1 1 I ${"５ ".repeat(30_000)}é`, 'line 1, column 60007: found "é"'],
  [roboti.parse, `1 1 I${"\u3000".repeat(400_000)}5 é`, 'line 1, column 400008: found "é"'],
  [roboti.parse, `1 1\nI\n${"\u200b".repeat(30_000)}5?`, 'line 3, column 30002: found "?"'],
  [roboti.parse, "3 2\r\n\r\nI.\r\n\r\n..\r\n\r\n..\r\n\r\n0", "line 9, column 1"],
  [roboti.parse, "4 2\nI.\n..\n.....\n5", "line 4, column 3"],
  [
    roboti.parse,
    "```\n1 3\nI..\n6\n```\n6\n",
    'line 6, column 1: found "6", wanted the end of the input',
  ],
  [
    roboti.parse,
    "Input\n1\nI..\n5",
    "line 2, column 2: found the end of the line, wanted the number of columns",
  ],
  [lostCar.parse, "1 1\n*\n2\nß", 'found "ß"'],
  [roboti.parse, "Input\n```\n1 6\nI…\u200b?.\n5\n```", 'line 4, column 4: found "?"'],
  [roboti.parse, "１ ２\nI.\n５０", 'line 3, column 2: found "０", wanted a move'],
  [roboti.parse, "Input\n3,4\nI...\n", 'line 2, column 1: found "3,4", wanted the number of rows'],
  [roboti.parse, "I.\n..\n1 1\nI\n5", 'line 1, column 1: found "I."'],
  [roboti.parse, "2 3 I. ... 5", "line 1, column 7: found a space, wanted 3 cells in row 1"],
  [roboti.parse, "2 2 I... 5", 'line 1, column 7: found "..", wanted the end of row 1'],
  [roboti.parse, "1 2 I. 6 .I", "Was the expected output pasted"],
  [
    roboti.parse,
    "```\n1 2\nIR\n6\n```\n```\nkraj 1\n```",
    'line 7, column 1: found "kraj", wanted the end',
  ],
  [lostCar.parse, "1 2 *. 1 E .*", "Was the expected output pasted"],
  [
    roboti.parse,
    "",
    "line 1, column 1: found the end of the input, wanted the number of rows",
  ],
  [
    roboti.parse,
    "\x00\x01\n1 1\nI\n",
    "line 1, column 1: found bytes that are not UTF-8 text",
  ],
  [
    roboti.parse,
    "one\ntwo\nI\n5\n",
    'line 1, column 1: found "one", wanted the number of rows',
  ],
  [roboti.parse, "-1 2\n1 1\nI\n", 'line 1, column 1: found "-1"'],
  [
    roboti.parse,
    "1 5001\n",
    'line 1, column 3: found "5001", wanted the number of columns, from 1 to 5000',
  ],
  [
    roboti.parse,
    "1 1 1\nI\n",
    'line 1, column 5: found "1", wanted the end of the line',
  ],
  [
    roboti.parse,
    "2 2\nI.\n",
    "line 3, column 1: found the end of the input, wanted row 2 of 2",
  ],
  [
    roboti.parse,
    "2 2\r\nI.\r\n.\r\n5",
    "line 3, column 2: found the end of the line, wanted 2 cells in row 2",
  ],
  [
    roboti.parse,
    "2 2\rI.\r...\r5",
    'line 3, column 3: found ".", wanted the end of row 2',
  ],
  [
    roboti.parse,
    "1 3\n\u00a0I é.\n",
    'line 2, column 4: found "é", wanted ".", "R" or "I"',
  ],
  [roboti.parse, "1 2\n..\n5", "line 2, column 1: found no start"],
  [
    roboti.parse,
    "2 2\nI.\n.I\n5",
    'line 3, column 2: found a second start "I"',
  ],
  [roboti.parse, "1 2\nI.\n505", 'line 3, column 2: found "0", wanted a move'],
  [
    roboti.parse,
    "1 2\nI.\n6 6",
    'line 3, column 3: found "6", wanted move 2 not to leave the board',
  ],
  [
    roboti.parse,
    "1 2\nI.\n6\n.I\n",
    'line 4, column 1: found ".I", wanted the end of the input. Was the expected output pasted',
  ],
  [roboti.parse, "1 2\nI.\n..\n6\n", "Are there more than 1 rows"],
  [
    roboti.parse,
    `1 1\nI\n${"5".repeat(100_001)}`,
    "line 3, column 100001: found one more, wanted at most 100000",
  ],
  [
    lostCar.parse,
    "1 2\n*.\n",
    "line 3, column 1: found the end of the input, wanted the number of commands",
  ],
  [lostCar.parse, "1 2\n*.\n100001\n", "from 0 to 100000"],
  [
    lostCar.parse,
    "1 2\n*.\n2\nE\n",
    "line 5, column 1: found the end of the input, wanted command 2 of 2",
  ],
  [
    lostCar.parse,
    "1 2\n*.\n2\nE W E\n",
    'line 4, column 5: found "E", wanted no more commands than the 2',
  ],
  [
    lostCar.parse,
    "1 2\n*.\n2\nEAST\nW",
    'line 5, column 1: found "W", wanted command 2 of 2',
  ],
  [
    lostCar.parse,
    "1 2\n*.\n1\nEAS",
    'line 4, column 1: found "EAS", wanted command 1 of 1',
  ],
  [
    lostCar.parse,
    `1 2\n*.\n41\n${"Ew".repeat(20)}Q\n`,
    'line 4, column 41: found "Q", wanted command 41 of 41',
  ],
  [
    lostCar.parse,
    `1 2\n*.\n39\n${"EW".repeat(20)}\n`,
    'line 4, column 40: found "W", wanted no more commands',
  ],
  [lostCar.parse, "1 2\n*.\n2\nE WEST", "letters and words do not mix"],
  [lostCar.parse, "1 2\n*.\n2\nE U", 'line 4, column 3: found "U"'],
  [lostCar.parse, "1 2\n*.\n1\nE\n.*\n", "Was the expected output pasted"],
  [station.parse, "16 8 1\n", "from 6 to 15"],
  [
    station.parse,
    inMap("7 8 1", "7 8 2"),
    "line 2, column 1: found a map too small for k = 2",
  ],
  [
    station.parse,
    inMap("*......*", "*......."),
    "line 7, column 8: found an empty cell on the edge",
  ],
  [
    station.parse,
    inMap("*****..*", "*.***..*"),
    "line 3, column 2: found an empty cell that the robot cannot reach",
  ],
  [
    station.parse,
    inMap("*S.....*", "*S..*..*"),
    "line 6, column 5: found an obstacle apart from the outer wall",
  ],
  [
    station.parse,
    inMap("*S.....*", " *.S....*"),
    "line 6, column 4: found a start in the open",
  ],
  [
    parseRun,
    `${SAMPLE_MAP}0 0 0\n`,
    'line 9, column 1: found "0", wanted a cell of hidden pair 1',
  ],
  [
    parseRun,
    `${SAMPLE_MAP}10 99\n0 0 0\n`,
    'line 9, column 4: found "99", wanted a cell\'s number, from 1 to 23',
  ],
  [
    parseRun,
    `${SAMPLE_MAP}10 1\n0 0 0\n`,
    "wanted a teleport that touches no obstacle",
  ],
  [parseRun, `${SAMPLE_MAP}13 14\n0 0 0\n`, "cells 13 and 14 touch"],
  [parseRun, `${SAMPLE_MAP}10 13\n`, 'wanted a map, or "0 0 0"'],
  [parseRun, `${SAMPLE_MAP}10 13\n`.repeat(21), "line 181, column 1"],
];

pureTest("bad input is refused with its place, what was found and what was wanted", () => {
  for (const [parse, text, message] of BAD) {
    assertThrows(() => parse(text), InputError, message);
  }
});

pureTest("format refuses what solve could not have given", () => {
  const town = { rows: 1, columns: 2, cells: Uint8Array.of(lostCar.CAR, 0) };
  for (
    const [action, message] of [
      [() => lostCar.format({ ...town, rows: 2 }), "cells.length: found 2"],
      [() => lostCar.format(town), "cells[1]: found 0"],
      [
        () => roboti.format(roboti.parse("1 1\nI\n5") as never),
        "survived: found undefined",
      ],
      [
        () => roboti.format({ survived: true, board: town }),
        "cells[0]: found 42",
      ],
      [
        () => roboti.format({ survived: false, fatalMove: 0 }),
        "fatalMove: found 0",
      ],
      [() => station.format([[1]] as never), "pairs[0]"],
    ] as const
  ) assertThrows(action, InputError, message);
});

pureTest("input that is not text, or over 128 MiB, is refused", () => {
  assertThrows(
    () => roboti.parse(7 as never),
    InputError,
    "wanted a string or a Uint8Array",
  );
  assertThrows(
    () => roboti.parse(new Uint8Array(2 ** 27 + 1)),
    InputError,
    "128 MiB",
  );
});

pureTest(
  "moves that are wrapped at any width are moves, unless they may begin with their count",
  () => {
    const board = `9 9\n${".........\n".repeat(4)}....I....\n${".........\n".repeat(4)}`;
    for (const moves of ["256", "15", "555123", "3565", `11${"5".repeat(11)}`, "5123"]) {
      for (let width = 1; width <= moves.length; width++) {
        const wrapped = moves.replace(new RegExp(`.{${width}}`, "g"), "$&\n");
        const read = () => roboti.parse(board + wrapped).moves.join("");
        if (+moves.slice(0, width) === moves.length - width) {
          assertThrows(
            read,
            InputError,
            "count",
          );
        } else assertEquals(read(), moves, wrapped);
      }
      assertEquals(roboti.parse(board + [...moves].join(" ")).moves.join(""), moves);
    }
  },
);

pureTest("lines that are very long read as short ones do", () => {
  const row = "…ｘ".repeat(1250);
  const rows = [`*..x${row.slice(2)}`, ...Array(19).fill(row)].join(" ");
  const text = `20 5000 ${"\u3000".repeat(170_000)}${rows} 20000 `;
  const { town, commands } = lostCar.parse(text + "east west ".repeat(10_000));
  assertEquals(lostCar.format(town).replace("*", "."), `${"...X".repeat(1250)}\n`.repeat(20));
  assertEquals(commands.join(""), "EW".repeat(10_000));
});
