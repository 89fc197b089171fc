#include <fmt/core.h>

#include <algorithm>
#include <catch.hpp>
#include <map>
#include <regex>

#include "formats/detect.hpp"
#include "formats/pasting.hpp"
#include "formats/reading.hpp"

namespace gridlight::formats {
namespace {

using namespace test;

constexpr int grids_per_form = 300;

struct Sample {
  Form form;
  Kind kind;
  Grid grid;

  std::string_view symbols() const { return kind == Kind::beams ? "/\\|-" : "#"; }
  int width() const { return test::size_of(grid).width; }
  int height() const { return test::size_of(grid).height; }
};

/// How many rows are written with another length than most, if a backslash makes that uncertain.
std::optional<std::size_t> ragged_by_backslashes(const Grid& grid, const Form& form) {
  if (form.backslashes == Backslashes::single || !is_among('\\', test::to_text(grid))) return std::nullopt;
  std::map<std::size_t, std::size_t> rows_by_length;
  std::size_t most = 0;
  for (const std::string& row : grid) most = std::max(most, ++rows_by_length[write_row(row, form).size()]);
  return grid.size() - most;
}

bool could_be_halved(const std::string& text) {
  return is_among('\\', text) && !is_among('\\', std::regex_replace(text, std::regex(R"(\\\\)"), ""));
}

/// Whether other text would make an edge of the grid look like a margin, a border or a ruled line.
bool has_doubtful_edge(const Grid& grid) {
  const auto is_ruled = [](const std::string& row) {
    return row.find_first_not_of(row.front()) == std::string::npos;
  };
  if (grid.size() == 1) return is_ruled(grid.front());
  if (grid.size() == 2) return false;
  const auto is_shared = [&](auto end_of) {
    return end_of(grid[1]) != '.' &&
           std::all_of(grid.begin() + 1, grid.end() - 1,
                       [&](const std::string& row) { return end_of(row) == end_of(grid[1]); });
  };
  return is_shared([](const std::string& row) { return row.front(); }) ||
         is_shared([](const std::string& row) { return row.back(); }) || grid.front().starts_with("---") ||
         grid.back().starts_with("---");
}

/// Whether another grid is written the same way. docs/formats.md says how each of these is read.
bool is_ambiguous(const Sample& sample) {
  const auto& [form, kind, grid] = sample;
  if (has_doubtful_edge(grid)) return true;
  if (sample.width() == 1 && form.is_on_one_line() && form.gap.empty()) return true;
  if (form.is_in_ordinary_quotes() && form.backslashes == Backslashes::single)
    return could_be_halved(test::to_text(grid));
  return !form.is_in_ordinary_quotes() && ragged_by_backslashes(grid, form) == 0U;
}

/// Whether with its backslashes taken the other way, another row is the odd one, or none is.
bool backslashes_hide_damage(const Sample& sample) {
  if (sample.form.backslashes == Backslashes::single) return could_be_halved(test::to_text(sample.grid));
  return ragged_by_backslashes(sample.grid, sample.form).value_or(2) < 2;
}

/// Calls `check` with tiny, thin and ordinary grids of at least this size, in each form.
void for_samples(Size least, auto check) {
  Random random(least.width * 16 + least.height);
  for (const Form& form : all_forms()) {
    for (int i = 0; i < grids_per_form; ++i) {
      const auto side = [&](int shortest) {
        return shortest + between(random, 0, pick(std::array{0, 3, 20}, random));
      };
      Sample sample{form, form.digits ? Kind::lights : pick(all_kinds, random), {}};
      sample.grid = scatter({side(least.width), side(least.height)}, sample.symbols(),
                            pick(std::array{0.1, 0.5, 1.0}, random), random);
      if (!is_ambiguous(sample)) check(sample, random);
    }
  }
}

/// The first and the last are as likely as all others together.
int pick_index(int count, Random& random) {
  return pick(std::array{0, count - 1, between(random, 0, count - 1), between(random, 0, count - 1)}, random);
}

void require_refused_at_mark(const Sample& sample, const std::string& cause, Random& random) {
  Grid unmarked = sample.grid;
  for (std::string& row : unmarked) std::erase(row, place_mark);
  if (has_doubtful_edge(unmarked)) return;
  const Pasted pasted = paste(sample.grid, sample.form, random);
  INFO(pasted.text);
  const std::string outcome = outcome_of(pasted.text, {.kind = sample.kind});
  REQUIRE_THAT(outcome, Catch::Matchers::StartsWith(fmt::format("{}:{}: ", pasted.line, pasted.column)));
  REQUIRE_THAT(outcome, contains(cause));
}

TEST_CASE("A grid in any pasted form is read as the clean grid") {
  for_samples({1, 1}, [](const Sample& sample, Random& random) {
    const std::string clean = test::to_text(sample.grid);
    const std::string text = paste(sample.grid, sample.form, random).text;
    INFO(text);
    const bool is_dots = clean.find_first_of(sample.symbols()) == std::string::npos;
    REQUIRE(outcome_of(text, {.kind = is_dots ? std::optional(sample.kind) : std::nullopt}) == clean);
  });
}

TEST_CASE("A stray character is refused at its place") {
  for_samples({2, 2}, [](Sample sample, Random& random) {
    const std::string stray =
        pick(std::array{"q", "X", "7", "?", "_", "\xC3\xA9", "\xE2\x80\xA6", "\x1B"}, random);
    sample.grid[pick_index(sample.height(), random)].replace(pick_index(sample.width(), random), 1,
                                                             place_mark + stray);
    require_refused_at_mark(sample, "'" + printable(stray) + "'", random);
  });
}

TEST_CASE("Punctuation in place of a cell is not taken for code") {
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    Sample sample{{"", "\n", ""}, pick(all_kinds, random), {}};
    sample.grid = scatter({between(random, 5, 12), between(random, 3, 6)}, sample.symbols(), 0.3, random);
    const std::string stray = {place_mark, pick(std::string_view("\"'`,;[]{}()=!:*o$"), random)};
    sample.grid[pick_index(sample.height(), random)].replace(pick_index(sample.width(), random), 1, stray);
    const auto is_comment_of_cells = [](const std::string& row) {
      return row.starts_with(place_mark) && row[1] == '!';
    };
    if (std::ranges::any_of(sample.grid, is_comment_of_cells)) continue;
    require_refused_at_mark(sample, "'" + stray.substr(1) + "'", random);
  }
}

TEST_CASE("A short or a long row is refused where it should end") {
  for_samples({3, 3}, [](Sample sample, Random& random) {
    std::string& row = sample.grid[pick_index(sample.height(), random)];
    const int width = sample.width();
    const int damaged =
        between(random, 0, 1) == 0 ? between(random, 2, width - 1) : width + between(random, 1, 3);
    row.resize(damaged, '.');
    if (backslashes_hide_damage(sample)) return;
    row.insert(std::min(damaged, width), 1, place_mark);
    require_refused_at_mark(sample, fmt::format("has {} cells where the others have {}", damaged, width),
                            random);
  });
}

TEST_CASE("A text that ends inside a row is refused, as is one that leaves a quote or bracket open") {
  for_samples({3, 3}, [](Sample sample, Random& random) {
    const int x = between(random, 1, sample.width());
    sample.grid.resize(between(random, 3, sample.height()));
    sample.grid.back().resize(x);
    if (backslashes_hide_damage(sample)) return;
    sample.grid.back() += place_mark;
    const bool must_close = sample.form.close.find_first_of("\"'`]})") != std::string_view::npos;
    const Pasted pasted = paste(sample.grid, sample.form, random);
    const std::string text = pasted.text.substr(0, pasted.offset);
    INFO(text);
    if (x < sample.width() || must_close) REQUIRE_THROWS_AS(read_puzzle(text, {.kind = sample.kind}), Error);
  });
}

TEST_CASE("Two grids in one text are refused") {
  for_samples({2, 2}, [](const Sample& sample, Random& random) {
    const std::string once =
        std::string(without_byte_order_mark(paste(sample.grid, sample.form, random).text));
    const std::string text = once + "\n\n" + once;
    INFO(text);
    REQUIRE_THAT(outcome_of(text, {.kind = sample.kind}), contains("several grids"));
  });
  CHECK_THAT(outcome_of("#..\n.#.\n..#\n\n100\n010\n001\n"), contains("5:1: there are several grids"));
}

TEST_CASE("Backslashes are halved only where the text shows that they were doubled") {
  CHECK(outcome_of("\\\\.\n.\\\\\n") == "\\\\.\n.\\\\\n");
  CHECK(outcome_of("`\\\\.\n.\\\\`") == "\\\\.\n.\\\\\n");
  CHECK(outcome_of("r\"\\\\.\",\nr\".\\\\\"") == "\\\\.\n.\\\\\n");
  CHECK(outcome_of("\"\\\\.\",\n\".\\\\\"") == "\\.\n.\\\n");
  CHECK(outcome_of("\"\\\\.\",\n\"...\"") == "\\\\.\n...\n");
  CHECK(outcome_of("\\\\.\n..\n") == "\\.\n..\n");
  CHECK(outcome_of("\\ \\ .\n. \\ \\\n") == "\\\\.\n.\\\\\n");
}

TEST_CASE("What is no title is not skipped as one") {
  CHECK_THAT(outcome_of("q\n#\n.\n"), contains("1:1: 'q' is not a cell"));
  CHECK_THAT(outcome_of("./|\n-..\nxxx\n"), contains("3:1: the floor has no backslash"));
  CHECK_THAT(outcome_of("#..#\n.##.\n#..# and so on\n"), contains("3:6: 'a' is not a cell"));
  CHECK_THAT(outcome_of("---\n. / .\n| . .\n"), contains("1:2: the cells are not set apart"));
  CHECK_THAT(outcome_of("#,,#\n#,,#\n"), contains("1:3: a cell seems to be left out"));
  CHECK_THAT(outcome_of("<pre><code>#..\n..#\n"), contains("1:1: '<' is not a cell"));
  CHECK_THAT(outcome_of("> #.\n.#\n"), contains("1:1: '>' is not a cell"));
  CHECK_THAT(outcome_of("add(\"#..#.\");\nadd(\".##..\");\nadd(\"\"..#.\");"), contains("3:11: "));
  CHECK_THAT(outcome_of("q{#..#{\n.##..\n#....}"), contains("1:7: this row has 4 cells"));
  CHECK(outcome_of("{1, 0, 1, 0},  // #.#.\n{0, 0, 1, 0},  // ..#.") == "#.#.\n..#.\n");
  CHECK(outcome_of("### Loading...\n#..\n") == "#..\n");
  CHECK(outcome_of("size = 10\n101\n010\n") == "#.#\n.#.\n");
  CHECK(outcome_of("2015\n#.\n.#\n") == "#.\n.#\n");
}

TEST_CASE("Repairs beyond white space are noted") {
  using Notes = std::vector<std::string>;
  CHECK(read_puzzle("\xEF\xBB\xBF\n  #.\r\n  .#  \n\n").notes.empty());
  CHECK(read_puzzle("Title\n#.\n.#\nThe end").notes ==
        Notes{"skipped the text above the grid", "skipped the text below the grid"});
  CHECK(read_puzzle("\"\\\\.\",\n\"..\"").notes ==
        Notes{"took quotes, brackets or code off the rows", "read each doubled backslash as one mirror"});
  CHECK(read_puzzle("1 0\n0 1").notes ==
        Notes{"joined cells that stood apart", "read 1 as a light that is on, and 0 as one that is off"});
}

TEST_CASE("Long text is UTF-8 or not, wherever its characters lie") {
  for (const std::string_view shift : {"", "a", "aa"}) {
    std::string title(shift);
    while (title.size() < 200'000) title += "\xE2\x80\xA6";
    CHECK(outcome_of(title + "\n#.\n") == "#.\n");
    CHECK_THAT(outcome_of(title + "\n#.\n\xE2\x80"), contains("3:1: this is not UTF-8"));
  }
}

}  // namespace
}  // namespace gridlight::formats
