// The figures that a page draws in a cell.

/** An SVG path in a box of 24 by 24. One with a width is stroked, and any other is filled. */
export interface Figure {
  readonly path: string;
  readonly width?: number;
  readonly dashes?: number[];
}

export const FIGURES = {
  player: { path: "M8.4 7.6a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0M5 20a7 7.6 0 0 1 14 0z" },
  robot: {
    path:
      "M7 8h4.2V5h1.6v3H17l1.5 1.5V18L17 19.5H7L5.5 18V9.5zM8 11v3h2.6v-3zM13.4 11v3H16v-3zM9 16v1.3h6V16z",
  },
  burst: {
    path:
      "M12 1.5l2.2 6L20 4l-2.7 6.2L23 12.5l-6 1.9 2.5 6.1-5.7-3L11.5 23l-1.8-5.8L4 20l2.6-5.8L1 11.5l6-1.7L4.5 4l5.4 3.2z",
  },
  stop: { path: "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0M6 6l12 12", width: 3 },
  star: { path: "M12 4.5l2.2 5.1 5.5.5-4.2 3.7 1.3 5.4-4.8-2.9-4.8 2.9 1.3-5.4-4.2-3.7 5.5-.5z" },
  hatch: { path: "M14 24l10-10M19 24l5-5", width: 0.5 },
  box: { path: "M.8 .8h22.4v22.4H.8z", width: 1.2 },
  corners: { path: "M22 17v5h-5M7 22H2v-5M17 2h5v5", width: 1.3 },
  ring: { path: "M5.5 13a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0", width: 2 },
  dashedRing: {
    path: "M5.5 13a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0",
    width: 1.3,
    dashes: [2.4, 1.7],
  },
} satisfies Record<string, Figure>;

/** Drawn over a figure, so that a wrong cell differs in shape as well as in colour. */
export const MARKS = {
  missing: { path: "M2 2h20v20H2z", width: 2.4, dashes: [4, 2.67] },
  extra: { path: "M3 3l18 18M21 3L3 21", width: 2.4 },
  /** In the one corner that has no letter or number. */
  struck: { path: "M17 17l4.5 4.5M21.5 17L17 21.5", width: 1.6 },
  wrong: { path: "M12 2l10 10-10 10L2 12zM12 7v6M12 16v1.5", width: 2.4 },
} satisfies Record<string, Figure>;
