#include "formats/damage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "formats/characters.hpp"
#include "formats/read.hpp"

namespace gridlight::formats {
namespace {

constexpr const char* arrows_message =
    "this is a diagram of arrows, not the puzzle; give the input that it was drawn from";

Error no_grid_error(std::string_view text) {
  std::string_view rest = text.substr(index_of_other(text, is_white));
  if (rest.empty()) return Error("the input is empty; save or copy the puzzle again");
  const std::string_view first = take_line(rest);
  if (consists_of(first, ByteSet("<>^v./\\|-234")) && holds(first, ByteSet("<>^v")))
    return error_at(text, first, arrows_message);
  return error_at(text, first,
                  "there is no grid here, and the text starts \"" + printable(first, 60) +
                      "\"; save or copy the puzzle again");
}

/// Whether a line that is mostly not cells is a row all the same.
bool is_damaged_row(std::string_view line, std::size_t width, const ByteSet& is_cell) {
  // A whole row with words before or after it. A short run of one symbol is a title's `###` or `...`.
  const auto is_whole_row = [&](std::string_view run) {
    const bool is_mixed = !run.empty() && run.find_first_not_of(run.front()) != std::string_view::npos;
    return is_mixed ? width > 1 && run.size() >= width : width > 3 && run.size() == width;
  };
  if (is_whole_row(line.substr(0, index_of_other(line, is_cell))) ||
      is_whole_row({std::find_if_not(line.rbegin(), line.rend(), is_cell).base(), line.end()}))
    return true;

  // As long as a row, and no word.
  if (count_visible(line) != width) return false;
  constexpr std::size_t letters_of_a_word = 3;
  std::set<char> letters;
  for (const char c : line)
    if (is_letter(c) || is_digit(c)) letters.insert(c);
  const bool is_one_letter = letters.size() == 1 && count_of(line, ByteSet({&*letters.begin(), 1})) == width;
  const bool has_cell = holds(line, is_cell) || holds(line, ByteSet("^v"));
  return width == 1 || is_one_letter || (has_cell && letters.size() < letters_of_a_word);
}

/// How often the characters stand in the first `most` rows.
std::size_t count_in(const FoundRows& found, std::string_view characters, std::size_t most = max_side) {
  const ByteSet set(characters);
  std::size_t count = 0;
  for (std::size_t y = 0; y < std::min(most, found.rows.size()); ++y)
    count += count_of(found.rows[y].text, set);
  return count;
}

/// By a vote of the first rows that tell, so that one stray character gets the error of the right puzzle.
std::optional<Kind> kind_of_rows(const FoundRows& found) {
  if (found.bits) return Kind::lights;
  constexpr std::size_t first_rows = 256;
  const std::size_t asked = count_in(found, "#/\\|-", first_rows) > 1 ? first_rows : max_side;
  const std::size_t lit = count_in(found, "#", asked);
  const std::size_t pieces = count_in(found, "/\\|-", asked);
  if (lit + pieces == 0) return std::nullopt;
  // Where '#' stands for the backslash it is a quarter of the pieces, and on a small floor it can be more.
  const auto is_there = [&](char piece) { return count_in(found, {&piece, 1}, asked) > 0; };
  return pieces >= lit || std::ranges::count_if(beams::piece_symbols, is_there) > 2 ? Kind::beams
                                                                                    : Kind::lights;
}

struct Alphabet {
  ByteSet is_cell_or_separator;
  std::string_view explanation;
};

constexpr Alphabet of_floor = {is_separator.with("./\\|-"), "a floor holds only . / \\ | and -"};
constexpr Alphabet of_board = {is_separator.with(".#"), "a board holds only . and #"};
constexpr Alphabet of_digits = {is_separator.with("01"), "a board of digits holds only 0 and 1"};

void check_cells(std::string_view text, const FoundRows& found, const Alphabet& alphabet,
                 std::string_view row) {
  // A blank is the lesser suspect: the row may be a spaced one with a stray character.
  std::string_view stray = row.substr(index_of_other(row, alphabet.is_cell_or_separator));
  if (stray.empty() && !found.spaced) stray = row.substr(index_of(row, is_separator));
  if (stray.empty()) return;
  const char c = stray.front();
  if (is_among(c, "<>^v") && count_in(found, "<>^v") > 1 && count_in(found, "<>^") > 0)
    throw error_at(text, stray, arrows_message);
  if (&alphabet == &of_floor && count_in(found, "\\") == 0 && count_in(found, "/|-") > 0 &&
      (is_letter(c) || is_digit(c) || c == '#'))
    throw error_at(text, stray,
                   fmt::format("the floor has no backslash, and {} stands where one may have been; "
                               "if so, replace each with \\",
                               quoted_character(stray)));
  throw error_at(text, stray,
                 fmt::format("{} is not a cell; {}", quoted_character(stray), alphabet.explanation));
}

Error width_error(std::string_view text, const FoundRows& found, const Row& row) {
  std::size_t end = 0;  // of the cells that fit
  for (std::size_t cells = 0; end < row.text.size(); ++end) {
    if (is_separator(row.text[end])) continue;
    if (cells++ == found.width) break;
    if (found.halved && row.text[end] == '\\') ++end;
  }
  const std::string_view advice = &row == &found.rows.back() && row.width < found.width
                                      ? "the file seems cut off, so copy all of it again"
                                      : "all rows must be equally long, so copy the grid again";
  return error_at(text, row.text.substr(end),
                  fmt::format("this row has {} where the others have {}; {}", counted(row.width, "cell"),
                              with_commas(found.width), advice));
}

/// A quote, bracket or comma in place of a cell makes one line among bare rows look like code.
std::string_view line_with_false_code(const std::vector<Row>& rows) {
  const auto code = std::ranges::find_if(rows, &Row::is_wrapped);
  const auto bare = std::ranges::find_if_not(rows, &Row::is_wrapped);
  if (code == rows.end() || bare == rows.end()) return {};
  const bool fits = code->line.size() == bare->width && count_of(code->line, is_symbol) + 1 == bare->width;
  const auto is_other_code = [&](const Row& row) {
    return row.is_wrapped() && row.line.data() != code->line.data();
  };
  return fits && std::ranges::none_of(rows, is_other_code) ? code->line : std::string_view();
}

}  // namespace

Error error_at(std::string_view text, std::string_view part, const std::string& message) {
  return Error(message, locate(text, static_cast<std::size_t>(part.data() - text.data())));
}

std::string quoted_character(std::string_view text) {
  if (text.starts_with("\xC2\xA0")) return "a no-break space";
  const std::string shown = printable(text, 1);
  return fmt::format("'{}'", shown.ends_with("...") ? shown.substr(0, shown.size() - 3) : shown);
}

Kind check_rows(std::string_view text, const FoundRows& found, std::optional<Kind> kind, const Job& job) {
  const std::vector<Row>& rows = found.rows;
  if (rows.empty()) throw no_grid_error(text);
  if (!kind) kind = kind_of_rows(found);
  const Alphabet& alphabet = kind == Kind::lights ? (found.bits ? of_digits : of_board) : of_floor;
  const auto check_other_line = [&](std::string_view line) {
    if (is_damaged_row(line, found.width, found.bits ? is_bit : is_symbol))
      check_cells(text, found, alphabet, line);
  };
  check_cells(text, found, alphabet, line_with_false_code(rows));
  check_other_line(rows.front().above.value_or(""));
  if (found.gap) {
    check_other_line(*found.gap);
    throw error_at(text, *found.gap,
                   "the rows break off here and start again below, as if there were several grids; "
                   "keep one, with nothing between its rows");
  }
  for (const Row& row : rows) {
    job.check();
    check_cells(text, found, alphabet, row.text);
    if (const auto unspaced = found.spaced ? find_unspaced(row.text) : ""; !unspaced.empty())
      throw error_at(text, unspaced, "the cells are not set apart here as elsewhere; write all rows alike");
  }
  check_other_line(rows.back().below.value_or(""));
  for (const Row& row : rows)
    if (row.width != found.width) throw width_error(text, found, row);
  if (!found.other_grid.empty())
    throw error_at(text, found.other_grid, "there are several grids, in symbols and in digits; keep one");
  if (!found.unclosed.empty())
    throw error_at(text, found.unclosed,
                   "this is never closed, so the file seems cut off; copy all of it again, or only the rows");
  if (!kind) throw KindNeeded();
  return *kind;
}

}  // namespace gridlight::formats
