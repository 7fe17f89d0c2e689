#include <bits/stdc++.h>
using namespace std;
const int D[4] = {-16, 1, 16, -1};
const int AROUND[8] = {-17, -16, -15, -1, 1, 15, 16, 17};
int n, m, k, pos;
int id[256];
bool safe[256];
vector<int> trail, tele;
bool wall(int p) { return p < 0 || p >= 256 || !id[p]; }
bool step(int d) {
    cout << "MoveRobot " << "NESW"[d] << endl;
    int r = 0;
    cin >> r;
    if (r) trail.push_back(d);
    return r;
}
void undo() {
    vector<int> t = trail;
    for (int i = (int)t.size() - 1; i >= 0; i--) step(t[i] ^ 2);
}
int wallDir(int p) {
    for (int d = 0; d < 4; d++)
        if (wall(p + D[d])) return d;
    return -1;
}
vector<int> route(int s, int goal) {
    vector<int> how(256, -1), q = {s}, path;
    how[s] = 4;
    for (size_t h = 0; h < q.size(); h++) {
        int p = q[h];
        if (goal < 0 ? wallDir(p) >= 0 : p == goal) {
            for (; p != s; p -= D[how[p]]) path.push_back(how[p]);
            break;
        }
        for (int d = 0; d < 4; d++) {
            int x = p + D[d];
            if (!wall(x) && safe[x] && how[x] < 0) how[x] = d, q.push_back(x);
        }
    }
    reverse(path.begin(), path.end());
    return path;
}
void go(int goal) {
    for (int d : route(pos, goal)) step(d);
    pos = goal;
    trail.clear();
}
bool isAt(int p) {
    for (int d : route(p, -1)) {
        if (!step(d)) return false;
        p += D[d];
    }
    vector<int> cand;
    for (int x = 0; x < 256; x++)
        if (id[x]) cand.push_back(x);
    int d = wallDir(p);
    while (cand.size() > 1) {
        bool ok = !wall(p + D[d]);
        if (step(d) != ok) return false;
        vector<int> rest;
        for (int x : cand)
            if (wall(x + D[d]) != ok) rest.push_back(ok ? x + D[d] : x);
        cand = rest;
        if (ok) p += D[d];
        d = (d + (ok ? 3 : 1)) % 4;
    }
    return true;
}
int main() {
    while (cin >> n >> m >> k && n) {
        memset(id, 0, sizeof id);
        memset(safe, 0, sizeof safe);
        tele.clear();
        int total = 0;
        for (int i = 0; i < n; i++) {
            string row;
            cin >> row;
            for (int j = 0; j < m; j++) {
                if (row[j] != '*') id[i * 16 + j] = ++total;
                if (row[j] == 'S') pos = i * 16 + j;
            }
        }
        for (int p = 0; p < 256; p++)
            for (int a : AROUND)
                if (id[p] && wall(p + a)) safe[p] = true;
        for (int p = 0; p < 256; p++) {
            if (!id[p] || safe[p]) continue;
            go(p - 16);
            bool plain = step(2) && step(3) && isAt(p - 1);
            undo();
            if (plain) safe[p] = true;
            else {
                tele.push_back(p);
                for (int a : AROUND) safe[p + a] = true;
            }
        }
        vector<pair<int, int>> ans;
        vector<bool> used(tele.size());
        for (size_t i = 0; i < tele.size(); i++)
            for (size_t j = i + 1; j < tele.size(); j++) {
                if (used[i] || used[j]) continue;
                go(tele[i] - 16);
                bool same = step(2) && isAt(tele[j] + 16);
                undo();
                if (same) {
                    used[i] = used[j] = true;
                    ans.push_back({id[tele[i]], id[tele[j]]});
                }
            }
        for (auto &a : ans) cout << "Answer " << a.first << " " << a.second << endl;
    }
    return 0;
}
