// Compares Gridlight with bgolly, on the patterns that Golly installs and on the corners of each format.
#include <fmt/core.h>

#include <algorithm>
#include <catch.hpp>
#include <map>

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "formats/reading.hpp"
#include "puzzle/at_step.hpp"
#include "support/grids.hpp"
#include "support/shell.hpp"

namespace gridlight::formats {
namespace {

using namespace test;
namespace fs = std::filesystem;

constexpr const char* patterns_folder = "/usr/share/golly/Patterns";

/// The words by which docs/formats.md names each reason to refuse a pattern of Golly's.
constexpr std::array reasons = {"two states", "has B0", "limit", "MCell", "a size of 0"};

/// Golly counts on from the generation at which a file was saved.
std::uint64_t first_generation(const fs::path& file) {
  const FileText text = read_file(file);
  for (const std::string_view key : {" Gen=", "\n#G "}) {
    if (const std::size_t at = text.view().substr(0, 1000).find(key); at != std::string_view::npos) {
      std::string_view rest = text.view().substr(at + key.size());
      return take_integer<std::uint64_t>(rest).value_or(0);
    }
  }
  return 0;
}

struct GollyResult {
  std::string population;
  std::string rle;  ///< of a bounded board only
};

GollyResult run_golly(const fs::path& file, const Loaded& loaded, std::uint64_t steps) {
  const bool is_bounded = std::get<lights::Setup>(loaded.puzzle).has_corners();
  const std::uint64_t first = first_generation(file);
  const Scratch scratch;
  // On a bounded grid it takes one step a call, and elsewhere it stops at a multiple of the step size.
  const Outcome outcome = scratch.run(
      fmt::format("bgolly -a {} -m {} -i {} {} {}",
                  loaded.format == Format::macrocell ? "HashLife" : "QuickLife", first + steps,
                  is_bounded || first > 0 ? 1 : steps, is_bounded ? "-o end.rle" : "", test::quoted(file)));
  const std::string_view out = trim(outcome.out, "\n");
  return {std::string(out.substr(out.rfind(' ') + 1)), contents_of(scratch / "end.rle")};
}

/// Only the live cells, as an open pattern, because bgolly does not write where they lie.
std::string live_cells(const std::string& rle) {
  const std::size_t header = rle.find("x = ");
  return outcome_of("x = 0, y = 0" + rle.substr(rle.find('\n', header)));
}

/// Checks the population after `steps`, and on a bounded board each light. Returns that later state.
lights::Setup check_against_golly(const fs::path& file, std::uint64_t steps) {
  const Loaded loaded = load_puzzle(file);
  lights::Setup end = stepped(std::get<lights::Setup>(loaded.puzzle), steps);
  const GollyResult golly = run_golly(file, loaded, steps);
  CHECK(with_commas(end.board.population()) == golly.population);
  if (end.has_corners()) CHECK((live_cells(to_text(end, Format::rle)) == live_cells(golly.rle)));
  return end;
}

void check_text_against_golly(const std::string& text, std::uint64_t steps) {
  INFO(text);
  check_against_golly(Scratch().write("pattern", text), steps);
}

std::vector<fs::path> installed_patterns() {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(patterns_folder))
    if (entry.is_regular_file() && entry.path().extension() != ".lua" && entry.path().extension() != ".zip")
      files.push_back(entry.path());
  std::ranges::sort(files);
  return files;
}

TEST_CASE("Golly's patterns run as in Golly, or are refused for a documented reason") {
  const std::string manual = contents_of(source_folder() / "docs/formats.md");
  for (const char* reason : reasons) CHECK_THAT(manual, contains(reason));

  std::map<std::string, int> tally;
  for (const fs::path& file : installed_patterns()) {
    INFO(file);
    try {
      const lights::Setup start = std::get<lights::Setup>(load_puzzle(file).puzzle);
      const std::uint64_t steps = start.board.size().area() > 16'000'000 ? 8 : 256;
      const lights::Setup later = check_against_golly(file, steps);
      ++tally[start.has_corners() ? "equal, bounded" : "equal, open"];

      const Scratch scratch;
      save_puzzle(later, {}, scratch / "later.rle");
      CHECK((load_puzzle(scratch / "later.rle").puzzle == Puzzle(later)));
      check_against_golly(scratch / "later.rle", steps);

      const Loaded first = load_puzzle(file);
      const Loaded second = read_puzzle(to_text(first.puzzle, Format::rle, first.remarks));
      CHECK((second.puzzle == first.puzzle));
      CHECK((rle_lines(second.remarks) == rle_lines(first.remarks)));
      CHECK(second.remarks.ending == first.remarks.ending);
    } catch (const Error& error) {
      const std::string message = error.what();
      INFO(message);
      const auto reason = std::ranges::find_if(
          reasons, [&](const char* words) { return message.find(words) != std::string::npos; });
      REQUIRE(reason != reasons.end());
      ++tally[fmt::format("refused, {}", *reason)];
    }
  }
  std::string summary;
  for (const auto& [outcome, count] : tally) summary += fmt::format("{}: {}\n", outcome, count);
  INFO(summary);
  CHECK(tally["equal, open"] + tally["equal, bounded"] >= 170);
}

TEST_CASE("A written board goes on in Golly as the same board") {
  Random random(1);
  for (int i = 0; i < 60; ++i) {
    const Grid grid = scatter({between(random, 1, i + 1), between(random, 1, i / 3 + 1)}, "#", 0.35, random);
    const lights::Rule rule = lights::parse_rule(lights::rule_presets[i % lights::rule_presets.size()].rule);
    check_text_against_golly(to_text(lights::Setup{to_board(grid), rule, lights::all_edges[i % 3]},
                                     Format::rle, {"Soup", {"A comment"}}),
                             7);
  }
}

TEST_CASE("A pattern lies on a bounded grid where Golly puts it") {
  // Under this rule a cell grows into a square, and what the edges leave of it shows where it lay.
  for (const std::string_view size : {"20,20", "21,23", "22,19"}) {
    for (const std::string_view text : {
             "x = 1, y = 1, rule = {}\no!",
             "x = 4, y = 5, rule = {}\no$bo!",
             "x = 0, y = 0, rule = {}\n2$3bo!",
             "x = 40, y = 2, rule = {}\n2$3bo!",
             "#CXRLE Pos=-7,3\nx = 1, y = 1, rule = {}\no!",
             "#C first\n#CXRLE Pos=-7,3\nx = 1, y = 1, rule = {}\no!",
             "#C first\n#P 3 4\n#R 5 -6\nx = 1, y = 1, rule = {}\no!",
             "#r {}\nx = 4, y = 5\no!",
             "#r {}\n2$3bo!",
             "#Life 1.05\n#R {}\n#P -6 3\n.*\n",
             "#Life 1.06\n#R {}\n4 -7\n",
             "[M2]\n#R {}\n$$..*$\n4 0 1 0 0\n",
             "[M2]\n#R {}\n$.*$\n4 0 0 0 1\n5 2 0 0 0\n",
         })
      for (const int steps : {9, 12})
        check_text_against_golly(
            fmt::format(fmt::runtime(text), fmt::format("B12345678/S012345678:P{}", size)), steps);
  }
}

TEST_CASE("Blank lines, blocks and rule lines mean what they mean in Golly") {
  for (const char* text : {
           "#Life 1.05\n#P 0 0\n.**\n\n**\n.*\n",
           "#Life 1.05\n#P 5 5\n.**\n#P\n**\n.*\n",
           "#Life 1.05\n#R 2/2\n#N\n#P 0 0\n.**\n**\n.*\n",
           "#P 0 0\n.**\n**\n.*\n",
           "!Name: a\n\nOOO\n\nOOO\n!between\nO\n",
           "#R 2/2\nx = 3, y = 3\nb2o$2o$bo!\n",
           "#Life\n#P 0 0\n.**\n**\n.*\n",
           " **\n**\n *\n",
           "#....\nx = 3 y = 3 h = 1 rule = B36/23:T0,0\nb2o$2o$bo!\n",
           "x = 3, y = 3, rule = S23/36, gen = 5\nb2o$2o$bo!\n",
           "#r23/36\nx = 3, y = 3\nb2o$2o$bo!\n",
       })
    check_text_against_golly(text, 30);
}

}  // namespace
}  // namespace gridlight::formats
