/// <reference lib="dom" />
// This file keeps values over a reload. A browser may forbid its storage, or have too little. Then
// a value is not kept.
import { byId } from "./dom.ts";

function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash, 31) + text.charCodeAt(i) | 0;
  return hash;
}

/** A name with this in it is forgotten when the judge writes the page again. */
export const PAGE_VERSION: number = hashOf(byId("data").textContent);

/**
 * This stores what `current` gives when the user leaves the page. If this visit is a reload, it
 * gives what was stored.
 */
export function keptOverReload<T>(name: string, current: () => T): T | undefined {
  const key = `${name} ${location.pathname}`;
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
