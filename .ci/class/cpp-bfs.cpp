// Breadth-first search with a tree of strings.
#include <cstdlib>
#include <iostream>
#include <map>
#include <queue>
#include <string>

int main() {
    std::string start;
    for (char tile = 0; std::cin >> tile;) start += tile;
    std::map<std::string, int> moves{{start, 0}};
    std::queue<std::string> queue;
    for (queue.push(start); !queue.empty() && moves.count("012345678") == 0; queue.pop()) {
        const int blank = static_cast<int>(queue.front().find('0'));
        for (int cell = 0; cell < 9; ++cell) {
            if (std::abs(cell / 3 - blank / 3) + std::abs(cell % 3 - blank % 3) != 1) continue;
            std::string child = queue.front();
            std::swap(child[blank], child[cell]);
            if (moves.emplace(child, moves[queue.front()] + 1).second) queue.push(child);
        }
    }
    std::cout << (moves.count("012345678") == 0 ? -1 : moves["012345678"]) << '\n';
}
