#include <bits/stdc++.h>
using namespace std;
void show(vector<string> &b) { for (auto &row : b) cout << row << "\n"; }
int main() {
  int h, w, y = 0, x = 0;
  cin >> h >> w;
  vector<string> b(h);
  for (int i = 0; i < h; i++) { cin >> b[i]; if (b[i].find('I') != string::npos) y = i, x = b[i].find('I'); }
  string keys; cin >> keys;
  for (size_t t = 0; t < keys.size(); t++) {
    y += 1 - (keys[t] - '1') / 3; x += (keys[t] - '1') % 3 - 1;
    vector<vector<int>> n(h, vector<int>(w));
    for (int i = 0; i < h; i++) for (int j = 0; j < w; j++)
      if (b[i][j] == 'R') n[i + (y > i) - (y < i)][j + (x > j) - (x < j)]++;
    if (n[y][x]) { cout << "kraj " << t + 1 << endl; return 0; }
    for (int i = 0; i < h; i++) for (int j = 0; j < w; j++) b[i][j] = n[i][j] == 1 ? 'R' : '.';
    b[y][x] = 'I';
  }
  show(b);
}
