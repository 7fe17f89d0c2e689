// This file describes C and C++. Each source is compiled to an object, and the objects are linked.
import { buildC, hasMain } from "./c_parts.ts";
import { type Language, type Messages, NATIVE_START_UP } from "./language.ts";

const MESSAGES: Messages = {
  error: /(?:^\S.*:\d+: (?:fatal )?error:|undefined reference to|multiple definition of).*/m,
  missingFile: /fatal error: '?(.+?)(?:: No such file|' file not found)/,
  // Only a build with the sanitizers reports a crash, and diagnosis/sanitizers.ts reads that.
  crashes: [],
  crashStart: /ERROR: \w+Sanitizer/,
  fullStack: /AddressSanitizer: stack-overflow/,
  libraryFrame: /\/include\/c\+\+\//,
};

const NAMES_VERSION = /^(?:--?std|-ansi)/;

export const C: Language = {
  name: "C",
  endings: [".c"],
  isScript: false,
  startUp: NATIVE_START_UP,
  rightProgram: '#include <stdio.h>\nint main(void) { puts("ok"); return 0; }',
  // GCC 14 turns many of GCC 12's warnings into errors, unless it gets -fpermissive.
  otherVersions: { flags: ["-fpermissive", "-std=gnu2x", "-std=gnu89"], pattern: NAMES_VERSION },
  hasMain,
  build: buildC,
  messages: MESSAGES,
};

export const CPP: Language = {
  ...C,
  name: "C++",
  endings: [".cpp", ".cc", ".cxx", ".c++", ".C"],
  rightProgram: '#include <cstdio>\nint main() { delete new int(std::puts("ok")); }',
  otherVersions: {
    flags: ["-std=c++20", "-std=c++23", "-std=c++14", "-std=c++11"],
    pattern: NAMES_VERSION,
  },
};
