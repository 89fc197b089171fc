// A user's program for the tests of `check --run`. Each argument is a way to misbehave, or the input file.
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>

#include "support/plain_solvers.hpp"

namespace {

using namespace gridlight;

[[noreturn]] void hang() {
  alarm(60);  // so that a failing test leaves nothing for long
  for (;;) pause();
}

void leave_a_child() {
  const pid_t child = fork();
  if (child == 0) hang();
  std::ofstream("pids", std::ios::app) << getpid() << '\n' << child << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  const std::set<std::string> words(argv + 1, argv + argc);
  std::ifstream file;
  for (const std::string& word : words)
    if (word.starts_with('/')) file.open(word);
  test::Grid grid;
  for (std::string row; std::getline(file.is_open() ? file : std::cin, row);) grid.push_back(row);
  const Size size = test::size_of(grid);
  const bool has_bar = test::to_text(grid).find('|') != std::string::npos;

  if (words.contains("forks")) leave_a_child();
  if (words.contains("hangs") || (words.contains("hangs-on-bar") && has_bar)) hang();
  if (words.contains("silent")) return 0;
  while (words.contains("floods")) std::cout << std::string(1 << 16, '7');
  if (words.contains("crashes-on-bar") && has_bar) {
    std::cerr << "\033]0;title\007no rule for |\n";
    std::abort();
  }
  if (words.contains("needs-40") && size != Size{40, 40}) return 1;
  if (words.contains("needs-square") && size.width != size.height) return 1;

  if (words.contains("wraps")) {
    std::cout << test::count_on(test::plain_run(grid, 20, {.wrap = true})) << '\n';
    return 0;
  }
  if (words.contains("ignores-first-tile")) grid[0][0] = '.';

  std::cout << "Part 1: " << test::plain_score(grid, {}) << "\nPart 2: 0\n";
}
