/// <reference lib="dom" />
// What a reload keeps. A browser may forbid its storage, or have too little: then it keeps nothing.
import { byId } from "./dom.ts";

function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash, 31) + text.charCodeAt(i) | 0;
  return hash;
}

/** Differs between pages, and between two versions of one file. */
const PAGE_KEY = `${location.pathname} ${hashOf(byId("data").textContent)}`;

/** Stores what `current` gives when the page is left. Gives what was stored, if this visit is a reload. */
export function keptOverReload<T>(name: string, current: () => T): T | undefined {
  const key = `${name} ${PAGE_KEY}`;
  addEventListener("pagehide", () => {
    try {
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, JSON.stringify(current()));
    } catch { /* See above. */ }
  });
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    return visit?.type === "navigate"
      ? undefined
      : JSON.parse(sessionStorage.getItem(key)!) ?? undefined;
  } catch {
    return undefined;
  }
}
