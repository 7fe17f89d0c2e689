// lost_car with rows of bits, as fast as we can make it in plain C++, for up to 1000×1000.
// The words are stored column by column, so that east and west use vectors across the rows.
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

using Word = uint64_t;
using Four = Word __attribute__((vector_size(32), aligned(8), may_alias));  // of four rows
constexpr int WORDS = 16, ROWS = 1000;
static char text[1 << 21];
static Word roads[WORDS][ROWS + 8], cars[WORDS][ROWS + 8];
static int rows, columns, words;

static void east() {
  Word entering[ROWS] = {};
  for (int w = 0; w < words; w++) {
    for (int r = 0; r < rows; r++) {
      Word open = roads[w][r], moved = (cars[w][r] << 1 | entering[r]) & open;
      moved |= ((open + moved) ^ open) & open;  // A carry runs along each stretch of road.
      entering[r] = (moved | cars[w][r]) >> 63;
      cars[w][r] = moved;
    }
  }
}

static void west() {
  for (int r = 0; r < rows; r += 4) {
    Four entering = {};
    for (int w = words - 1; w >= 0; w--) {
      Four &here = *(Four *)&cars[w][r], open = *(Four *)&roads[w][r];
      Four moved = here >> 1 & open, lastStretch = open & Word(1) << 63;
#pragma GCC unroll 6
      for (int shift = 1; shift < 64; shift *= 2) {
        moved |= moved >> shift & open;
        lastStretch |= lastStretch >> shift & open;
        open &= open >> shift;
      }
      moved |= lastStretch & -entering;
      entering = (moved | here) & 1;
      here = moved;
    }
  }
}

static void alongColumns(int first, int step) {
  for (int w = 0; w < words; w += 4) {
    Word running[4] = {};
    for (int i = 0, r = first; i < rows; i++, r += step) {
      for (int k = 0; k < 4; k++) {
        Word arrived = running[k] & roads[w + k][r];
        running[k] = arrived | cars[w + k][r];
        cars[w + k][r] = arrived;
      }
    }
  }
}

// Calls visit with the text of each word's cells, their number, the word's column and its row.
template <class Visit> static void eachWord(char *town, Visit visit) {
  for (int r = 0; r < rows; r++) {
    for (int w = 0; w < words; w++) {
      visit(town + r * (columns + 1) + 64 * w, w < words - 1 ? 64 : columns - 64 * w, w, r);
    }
  }
}

// With an argument, it prints on stderr the milliseconds from the input's bytes to the answer's.
int main(int argc, char **) {
  fread(text, 1, sizeof text - 1, stdin);
  auto began = std::chrono::steady_clock::now();
  char *town;
  rows = strtol(text, &town, 10);
  columns = strtol(town, &town, 10);
  words = (columns + 63) / 64;
  town++;
  eachWord(town, [](char *cells, int count, int w, int r) {
    for (int i = 0; i < count; i++) roads[w][r] |= Word(cells[i] != 'X') << i;
  });
  int start = strchr(town, '*') - town, startColumn = start % (columns + 1);
  cars[startColumn / 64][start / (columns + 1)] = Word(1) << startColumn % 64;
  town[start] = '.';

  for (char *command = town + rows * (columns + 1); *command; command++) {
    if (*command == 'E') east();
    if (*command == 'W') west();
    if (*command == 'S') alongColumns(0, 1);
    if (*command == 'N') alongColumns(rows - 1, -1);
  }

  eachWord(town, [](char *cells, int count, int w, int r) {
    Word found = cars[w][r];
    for (int i = 0; i < count; i++) cells[i] -= (found >> i & 1) * ('.' - '*');
  });
  std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - began;
  if (argc > 1) fprintf(stderr, "%f", taken.count());
  fwrite(town, 1, rows * (columns + 1), stdout);
}
