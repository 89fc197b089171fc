// Numbers and errors, as programs print them.
#include <catch.hpp>

#include "cases.hpp"
#include "check/program/answers.hpp"
#include "check/program/error_line.hpp"

namespace gridlight::check {
namespace {

using Found = std::optional<std::int64_t>;

TEST_CASE("one run shows the answers, and takes no timing for one") {
  const auto [output, first, second] = GENERATE(table<std::string, Found, Found>({
      {"920\n967\n", 920, 967},
      {"(920, 967)", 920, 967},
      {"920,967", 920, 967},
      {"⭐ 920\n⭐⭐ 967\n", 920, 967},
      {"part_one = 919, part_two = 967", 919, 967},
      {"Part 1: 967\nPart 2: 920\n", 967, 920},
      {"Part 2: 920\nPart 2: 967\n", 920, 967},
      {"Part 1: 967", std::nullopt, 967},
      {"p1 919 p2 966", 919, 966},
      {"--- Part 1 ---\n919\n--- Part 2 ---\n966\n", 919, 966},
      {"day16: \033[32m1,046\033[0m in 12 ms (0.012 s)\r\n", std::nullopt, 1046},
      {"Part 1: -1", -1, std::nullopt},
      {"920.0", 920, std::nullopt},
      {"Part 1: 919\nPart 1 time: 0:00:00.001234\n", 919, std::nullopt},
      {"900\ntime (ms): 940\n", 900, std::nullopt},
      {"900\n940 millis\n", 900, std::nullopt},
      {"900\ndone after 1m2s\n", 900, std::nullopt},
      {"Part 1: none", std::nullopt, std::nullopt},
  }));
  CAPTURE(output);
  const Puzzle floor = test::case_puzzle("floor.txt");
  const Trial trial = {floor, solve(floor, {}), {output, "", size_of(floor), true}};
  const Answers answers = find_answers(std::array{&trial}, {}, std::nullopt, {});
  const auto found = [&](Part part) {
    return answers.slots[part] ? Found(trial.numbers.at(answers.slots[part]->slot)->value) : std::nullopt;
  };
  CHECK(found(Part::one) == first);
  CHECK(found(Part::two) == second);
}

TEST_CASE("of a crash, the line with the error is shown") {
  const auto [output, line] = GENERATE(table<std::string, std::string>({
      {"Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\n    rows[9]\nIndexError: "
       "list index out of range\n",
       "IndexError: list index out of range"},
      {"/a.js:4\n  rows[9].length\n          ^\n\nTypeError: Cannot read properties of undefined\n    at f "
       "(/a.js:4:11)\n\nNode.js v20.1.0\n",
       "TypeError: Cannot read properties of undefined"},
      {"thread 'main' panicked at src/main.rs:2:5:\nindex out of bounds\nnote: run with `RUST_BACKTRACE=1`\n",
       "thread 'main' panicked at src/main.rs:2:5: index out of bounds"},
      {"panic: runtime error: index out of range [-1]\n\ngoroutine 1 [running]:\nmain.main()\nexit status "
       "2\n",
       "panic: runtime error: index out of range [-1]"},
      {"Exception in thread \"main\" java.lang.StackOverflowError\n\tat Day.walk(Day.java:9)\n",
       "Exception in thread \"main\" java.lang.StackOverflowError"},
      {"terminate called after throwing an instance of 'std::out_of_range'\n  what():  at\n", "what():  at"},
      {"", ""},
  }));
  CHECK(error_line(output) == line);
}

}  // namespace
}  // namespace gridlight::check
