#include <fmt/core.h>

#include <array>
#include <catch.hpp>

#include "formats/early_check.hpp"
#include "formats/reading.hpp"
#include "support/grids.hpp"
#include "support/shell.hpp"

namespace gridlight::formats {
namespace {

using namespace test;

/// Runs with little memory, so that a refusal that comes too late reads "out of memory". A sanitizer needs
/// more address space than that by itself; under one, only the message is checked.
class Cramped {
 public:
  explicit Cramped(int megabytes) : limit_(fmt::format("ulimit -v {}; ", megabytes * 1024)) {
    if (scratch.run(limit_ + "gridlight --version").status != 0) limit_.clear();
  }

  bool is_limited() const { return !limit_.empty(); }

  void check_refused(const std::string& command, const std::string& message) const {
    const Outcome outcome = scratch.run(limit_ + command);
    INFO(command);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains(message));
  }

  Scratch scratch;

 private:
  std::string limit_;
};

/// A macrocell tree in which each quarter is full.
std::string full_tree(int top_level) {
  std::string text = "[M2]\n********$********$********$********$********$********$********$********$\n";
  for (int level = 4; level <= top_level; ++level)
    text += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
  return text;
}

TEST_CASE("A size that a file only claims is refused before the memory is taken") {
  const Cramped cramped(64);
  for (const std::string& text : std::vector<std::string>{
           "x = 65536, y = 1\no!",
           "x = 40000, y = 40000\no!",
           "x = 1, y = 1, rule = B3/S23:T40000\no!",
           "x = 99999999999999999999999, y = 1\no!",
           "x = 1, y = 1\n65536o!",
           "x = 1, y = 1\n60000o60000$o!",
           "o9999999999999999999999$o!",
           "#Life 1.05\n#P 0 0\n*\n#P 70000 0\n*\n",
           "#Life 1.06\n-1152921504606846976 0\n1152921504606846976 0\n",
           "!\nO" + std::string(70'000, '\n') + "O",
           full_tree(16),
           full_tree(60),
           full_tree(200),
       }) {
    INFO(text.substr(0, 200));
    cramped.scratch.write("input", text);
    cramped.check_refused("gridlight solve input", "limit of");
  }
}

TEST_CASE("The largest sides are read") {
  CHECK(size_of(read_puzzle("x = 65535, y = 1\no!").puzzle) == Size{65'535, 1});
  const Grid column(65'535, "/");
  CHECK(size_of(read_puzzle("Title\n" + test::to_text(column) + "2023\n").puzzle) == Size{1, 65'535});
  CHECK_THAT(outcome_of(test::to_text(column) + "/\n"), contains("taller than the limit"));
  CHECK(size_of(read_puzzle('"' + std::string(2 * 65'535, '\\') + '"').puzzle) == Size{65'535, 1});
  CHECK_THAT(outcome_of(std::string(65'536, '#')), contains("wider than the limit"));
}

TEST_CASE("An endless stream is refused once it passes a limit, gzipped or not") {
  const Cramped cramped(100);
  for (const auto& [source, message] : std::vector<std::pair<std::string, std::string>>{
           {"yes '#..#'", "taller than the limit"},
           {"yes '  \"./..\",'", "taller than the limit"},
           {"yes '1 0 1' | tr '\\n' '\\r'", "taller than the limit"},
           {"yes '#' | tr -d '\\n'", "wider than the limit"},
           {"yes '1,' | tr -d '\\n'", "wider than the limit"},
           {"yes '.O'", "taller than the limit"},
           {"yes 'o$' | tr -d '\\n'", "taller than the limit"},
           {"(echo 'x = 70000, y = 1'; yes b)", "wider than the limit"},
           {"(echo '#Life 1.06'; seq -f '0 %.0f' 1e15)", "taller than the limit"},
           {"cat /dev/zero", "not UTF-8"},
           {"yes 'no grid'", "there is no grid"},
       })
    for (const char* filter : {"cat", "gzip -1"})
      cramped.check_refused(fmt::format("{} | {} | gridlight solve -", source, filter), message);
}

TEST_CASE("An endless stream that never outgrows a board is refused by a limit of its own") {
  const Cramped cramped(300);
  for (const auto& [start, repeated, message] : std::vector<std::array<std::string, 3>>{
           {"", "yes '!'", "1,000,000 lines"},
           {"", "yes '! a comment that is somewhat longer'", "16 MiB"},
           {"!", "yes | tr -d '\\n'", "16 MiB"},
           {"", "yes ''", "1 MiB"},
           {"!a\nO\n", "yes ''", "1 MiB"},
           {"#.\n.#\n", "yes 'no more'", "16 MiB"},
           {"#.\n.#\n", "yes ' '", "1 MiB"},
           {"x = 1, y = 1\n", "yes '#C'", "1,000,000 lines"},
           {"x = 1, y = 1\no\n", "yes '#C among the runs'", "16 MiB"},
           {"x = 1, y = 1\no", "yes ''", "16 MiB"},
           {"x = 1, y = 1\no!", "yes", "16 MiB"},
           {"x = 1, y = 1\n", "yes b", "wider"},
           {"x = 1, y = 1\n", "yes b | tr -d '\\n'", "wider"},
           {"x = 1, y = 1, rule = Life:T9\n", "yes b", "wider"},
           {"x = 1, y = 1\n", "yes '$'", "taller"},
           {"#Life 1.06\n", "yes '0 0'", "listed again"},
           {"#Life 1.06\n", "yes $'1 1\\n30000 30000'", "listed again"},
           {"#Life 1.05\n", "yes '#P 0 0'", "listed again"},
           {"#Life 1.05\n", "yes '...'", "taller"},
           {"#Life 1.05\n", "yes '#N'", "1,000,000 lines"},
           {"[M2]\n", "yes '#C'", "1,000,000 lines"},
       }) {
    cramped.scratch.write("start", start);
    cramped.check_refused(fmt::format("(cat start; {}) | gridlight solve -", repeated), message);
  }
}

TEST_CASE("A file may be longer than the limit on other text if it holds cells") {
  constexpr Size size = {4200, 4200};
  std::string runs = "x = 0, y = 0\n";
  std::string rows = "!\n";
  for (int y = 0; y < size.height; ++y) {
    runs += 'o' + std::string(size.width - 2, 'b') + "o$\n";
    rows += std::string(size.width, '.') + '\n';
  }
  std::string places = "#Life 1.06\n";
  for (int i = 0; i < 1500 * 1500; ++i)
    places += std::to_string(i % 1500) + ' ' + std::to_string(i / 1500) + '\n';
  const Scratch scratch;
  CHECK(size_of(load_puzzle(scratch.write("runs", runs)).puzzle) == size);
  CHECK(size_of(load_puzzle(scratch.write("rows", rows)).puzzle) == size);
  CHECK(size_of(load_puzzle(scratch.write("places", places)).puzzle) == Size{1500, 1500});
}

TEST_CASE("No start of a good text is refused while the rest is still to come") {
  const std::string text =
      GENERATE(as<std::string>(), "#Life 1.05\n#R 23/3:C4\n#N\n#P -1 -1\n.*\n",
               "#Life 1.06\n#R 23/3:\n#R 23/3\n-1 -1\n", "[M2]\n#R Life:K8\n#R Life\n*$\n.*$\n4 1 2 0 0\n",
               "x = 3, y = 3\n2o$\n12bo$o!", "2o!", "!Name: a\n.O\nO\n", "[\"#.\",\n\".#\"]");
  CHECK_NOTHROW(read_puzzle(text));
  for (std::size_t size = 1; size <= text.size(); ++size)
    CHECK_NOTHROW(make_early_check({}, {})(text.substr(0, size)));
}

TEST_CASE("Text past 2 GiB is refused without being kept") {
  const Cramped cramped(100);
  cramped.check_refused("truncate -s 3G huge && gridlight solve huge", "limit of 2 GiB");
  // Gzip members may follow one another, which makes a large bomb quickly.
  cramped.check_refused(
      "yes 'no grid' | head -c 16M | gzip > part && for i in {1..130}; do cat part; done > bomb && gridlight "
      "solve bomb",
      "limit of 2 GiB");
}

TEST_CASE("Running out of memory is a message, and the next file is still solved") {
  const Cramped cramped(64);
  if (!cramped.is_limited()) return;
  cramped.scratch.write("large", "x = 32768, y = 32768\no!");
  cramped.scratch.write("small", example_floor);
  cramped.check_refused("gridlight solve --threads 1 large small > answers", "large: out of memory");
  CHECK_THAT(contents_of(cramped.scratch / "answers"), contains("Part 1: 46"));
}

TEST_CASE("Text from a file reaches the terminal and JSON only as text") {
  const Scratch scratch;
  const std::string hostile = "\x1B[2J\x07%s{}\xE2\x80\xAE\"";
  for (const std::string& text : {hostile, "#.\n#........................" + hostile,
                                  "x = 1, y = 1, rule = " + hostile, "x = 1, y = 1, rule = Life:" + hostile,
                                  fmt::format("#N \xFF{0}\n#C {0}\nx = 1, y = 1\no!", hostile)}) {
    scratch.write("input", text);
    const Outcome outcome = scratch.run(
        "gridlight solve --json input; gridlight convert input -o -; gridlight convert input -o out.cells");
    const std::string shown = outcome.out + outcome.err;
    CHECK_THAT(shown, contains("x1b[2J"));
    CHECK(shown.find_first_of("\x1B\x07\xAE\xFF") == std::string::npos);
  }
}

TEST_CASE("Reading and writing stop when they are told to") {
  Random random(1);
  const Puzzle puzzle = lights::Setup{to_board(scatter({600, 600}, "#", 0.5, random))};
  Monitor monitor;
  monitor.on_progress = [&](float done) { monitor.stop = done > 0.1F; };
  const Job job(1, &monitor);
  for (const Format format : {Format::plain, Format::rle, Format::cells}) {
    monitor.stop = false;
    CHECK_THROWS_AS(write_puzzle(
                        puzzle, format, {}, [](std::string_view /*piece*/) {}, job),
                    Cancelled);
    monitor.stop = false;
    CHECK_THROWS_AS(read_puzzle(" " + to_text(puzzle, format), {}, job), Cancelled);
  }
  monitor.stop = true;
  for (const std::string& text : {full_tree(12), std::string("#Life 1.06\n0 0\n")})
    CHECK_THROWS_AS(read_puzzle(text, {}, job), Cancelled);
}

}  // namespace
}  // namespace gridlight::formats
