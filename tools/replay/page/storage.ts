/// <reference lib="dom" />
// What a reload keeps. A browser may forbid its storage, or have too little: then it keeps nothing.
import { byId } from "./dom.ts";

/** Differs between pages, and between two versions of one file. */
function keyFor(name: string): string {
  const data = byId("data").textContent;
  let hash = 0;
  for (let i = 0; i < data.length; i++) hash = Math.imul(hash, 31) + data.charCodeAt(i) | 0;
  return `${name} ${location.pathname} ${hash}`;
}

/** Stores what `current` gives when the page is left. Gives what was stored, if this visit is a reload. */
export function keptOverReload<T>(name: string, current: () => T): T | undefined {
  const key = keyFor(name);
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
