// A user's program, for the tests of `check --run`. Each argument is a habit, a bug, or the input's path.
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

#include "rules.hpp"

namespace solver {
namespace {

[[noreturn]] void hang() {
  alarm(120);  // so that a failing test leaves nothing for long
  for (;;) pause();
}

/// One of the two children leaves the session. All note their numbers in the file that PIDS names.
void leave_children() {
  const auto note = [](pid_t process) {
    std::ofstream(std::getenv("PIDS"), std::ios::app) << process << '\n';
  };
  for (const bool leaves : {false, true}) {
    const pid_t child = fork();
    if (child == 0 && leaves) setsid();
    if (child == 0) hang();
    note(child);
  }
  note(getpid());
}

Rows read_rows(const Habits& habits) {
  std::filesystem::path path = "input.txt";
  if (habits.contains("stdin")) path = "/dev/stdin";
  if (habits.contains("folder-above")) path = "../inputs/day.txt";
  if (habits.contains("beside-program"))
    path = std::filesystem::canonical("/proc/self/exe").parent_path() / "../inputs/day.txt";
  if (habits.contains("absolute")) path = std::getenv("INPUT");
  for (const std::string& word : habits)
    if (word.ends_with(".txt")) path = word;
  std::stringstream text;
  text << std::ifstream(path).rdbuf();

  Rows rows;
  if (habits.contains("splits-at-cr")) {
    for (std::string row; std::getline(text, row, '\r'); text.ignore()) rows.push_back(row);
    return rows;
  }
  for (std::string row; std::getline(text, row);) {
    if (row.ends_with('\r') && !habits.contains("keeps-cr")) row.pop_back();
    rows.push_back(row);
  }
  if (habits.contains("pads")) {
    rows.resize(30);
    for (std::string& row : rows) row.resize(30, '.');
  }
  if (habits.contains("keeps-last-line") && text.str().ends_with('\n')) rows.emplace_back();
  return rows;
}

std::size_t answer(const Rows& rows, int part, const Habits& habits) {
  if (habits.contains("lights")) return lights_on(rows, part == 2, habits);
  if (part == 1) return energized(rows, {0, 0, 1, 0}, habits) * (habits.contains("triples-part-1") ? 3 : 1);
  const std::size_t area = rows.size() * rows.front().size();
  if (habits.contains("slow")) std::this_thread::sleep_for(std::chrono::microseconds(area * area));
  if (habits.contains("hangs-in-part-2")) hang();
  if (habits.contains("part-2-is-area")) return area + 1;
  return most_energized(rows, habits) * (habits.contains("doubles-part-2") ? 2 : 1);
}

void misbehave(const Rows& rows, const Habits& habits) {
  const bool has_bar =
      std::ranges::any_of(rows, [](const std::string& row) { return row.find('|') != std::string::npos; });
  if (habits.contains("strict") && rows.back().empty()) std::exit(1);
  if (habits.contains("forks")) leave_children();
  if (habits.contains("hangs") || (habits.contains("hangs-on-bar") && has_bar)) hang();
  if (habits.contains("silent")) std::exit(0);
  while (habits.contains("floods")) std::cout << std::string(1 << 16, '~');
  if (habits.contains("crashes-on-bar") && has_bar) {
    std::cerr << "\033]0;title\007no rule for |\n";
    std::abort();
  }
}

void print_answers(const Rows& rows, const Habits& habits) {
  const auto ticks = [] { return std::chrono::steady_clock::now().time_since_epoch().count() / 7; };
  if (habits.contains("example-first")) std::cout << "Part 1: 46\nPart 2: 51\n";
  for (const int part : {1, 2}) {
    if (habits.contains(part == 1 ? "part-2-only" : "part-1-only")) continue;
    for (std::size_t line = 0; habits.contains("progress") && line < 2 * rows.size(); ++line)
      std::cout << "done " << line << '\n';
    const std::size_t value = answer(rows, habits.contains("other-part") ? 3 - part : part, habits);
    for (std::size_t share = 1; habits.contains("records") && part == 2 && share <= 10; ++share)
      std::cout << "New record: " << value * share / 20 << '\n';
    if (habits.contains("size-first")) std::cout << rows.size() << '\n';
    if (habits.contains("asserts") && part == 1 && value != 51) throw std::logic_error("assertion failed");
    if (habits.contains("label")) std::cout << "Part " << part << ": ";
    if (habits.contains("other-label")) std::cout << "Task " << part << ": ";
    std::cout << value << (habits.contains("one-line") ? ' ' : '\n') << std::flush;
    if (habits.contains("clock"))
      std::cout << "Part " << part << " time: 0:00:00.00" << ticks() % 9000 << '\n';
  }
  if (habits.contains("millis")) std::cout << "Execution time (ms): " << ticks() % 997 << '\n';
  if (habits.contains("bare-timing")) std::cout << 1000 + ticks() % 999'983 << '\n';
  if (habits.contains("coarse-timing")) std::cout << 3 + rows.size() / 3 << '\n';
}

}  // namespace
}  // namespace solver

int main(int argc,
         char** argv) {  // NOLINT(bugprone-exception-escape): an uncaught error is one of its habits
  const solver::Habits habits(argv + 1, argv + argc);
  const solver::Rows rows = solver::read_rows(habits);
  if (rows.empty()) return 1;
  solver::misbehave(rows, habits);
  solver::print_answers(rows, habits);
}
