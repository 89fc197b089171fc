#include "formats/damage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/text.hpp"
#include "formats/clean_grid.hpp"
#include "formats/read.hpp"

namespace gridlight::formats {
namespace {

constexpr std::string_view arrows = "<>^v";
constexpr const char* arrows_message =
    "this is a diagram of arrows, not the puzzle; give the input that it was drawn from";

/// How often each byte stands in the rows.
class Census {
 public:
  explicit Census(const FoundRows& found) {
    for (const Row& row : found.rows)
      for (const char c : row.text) ++counts_[static_cast<unsigned char>(c)];
  }

  std::size_t of(std::string_view characters) const {
    std::size_t total = 0;
    for (const char c : characters) total += counts_[static_cast<unsigned char>(c)];
    return total;
  }

 private:
  std::array<std::size_t, 256> counts_{};
};

struct Alphabet {
  std::string_view cells;
  std::string_view explanation;
};

constexpr Alphabet tile_alphabet = {"./\\|-", "a floor holds only . / \\ | and -"};
constexpr Alphabet light_alphabet = {".#", "a board holds only # and ."};
constexpr Alphabet bit_alphabet = {"01", "a board of digits holds only 0 and 1"};

const Alphabet& alphabet_of(const FoundRows& found, const Census& census, std::optional<Kind> kind) {
  if (kind == Kind::beams) return tile_alphabet;
  if (found.bits) return bit_alphabet;
  if (kind == Kind::lights) return light_alphabet;
  // Where '#' stands for the backslash it is a quarter of the pieces, and on a small floor it can be more.
  const auto is_there = [&](char piece) { return census.of({&piece, 1}) > 0; };
  const bool is_floor =
      census.of("/\\|-") >= census.of("#") || std::ranges::count_if(beams::piece_symbols, is_there) > 1;
  return is_floor ? tile_alphabet : light_alphabet;
}

Error stray_error(std::string_view text, std::string_view stray, const Alphabet& alphabet,
                  const Census& census) {
  const char c = stray.front();
  if (is_among(c, arrows) && census.of(arrows) > 1 && census.of("<>^") > 0)
    return error_at(text, stray, arrows_message);
  if (&alphabet == &tile_alphabet && census.of("\\") == 0 && census.of("/|-") > 0 &&
      (is_letter(c) || is_digit(c) || c == '#'))
    return error_at(text, stray,
                    fmt::format("the floor has no backslash, and {} stands where one may have been; "
                                "if so, replace each with \\",
                                quoted_character(stray)));
  return error_at(text, stray,
                  fmt::format("{} is not a cell; {}", quoted_character(stray), alphabet.explanation));
}

/// From the first character on that is no cell.
std::string_view find_stray(std::string_view line, bool spaced, const Alphabet& alphabet) {
  const auto* stray = std::ranges::find_if(
      line, [&](char c) { return !is_among(c, alphabet.cells) && !(spaced && is_separator(c)); });
  return {stray, line.end()};
}

/// Whether a line that is mostly not cells is a row all the same.
bool is_damaged_row(std::string_view line, std::size_t width, const Alphabet& alphabet) {
  constexpr std::size_t letters_of_a_word = 3;
  const auto is_cell = [&](char c) { return is_among(c, alphabet.cells); };
  std::set<char> letters;
  for (const char c : line)
    if (is_letter(c) || is_digit(c)) letters.insert(c);
  const auto is_like_a_cell = [](char c) { return is_symbol(c) || is_among(c, "^v01"); };
  if (count_characters(line) == width && letters.size() < letters_of_a_word &&
      std::ranges::any_of(line, is_like_a_cell))
    return true;
  // A whole row with words before or after it.
  const auto leading = static_cast<std::size_t>(std::ranges::find_if_not(line, is_cell) - line.begin());
  const auto trailing =
      static_cast<std::size_t>(std::find_if_not(line.rbegin(), line.rend(), is_cell) - line.rbegin());
  return width > 3 && std::max(leading, trailing) == width;
}

void check_line(std::string_view text, std::string_view line, std::size_t width, const Alphabet& alphabet,
                const Census& census) {
  if (const auto stray = find_stray(line, false, alphabet);
      !stray.empty() && is_damaged_row(line, width, alphabet))
    throw stray_error(text, stray, alphabet, census);
}

std::size_t commonest(std::span<const std::size_t> widths) {
  std::map<std::size_t, int> counts;
  for (const std::size_t width : widths) ++counts[width];
  return std::ranges::max(widths, {}, [&](std::size_t width) { return counts[width]; });
}

Error ragged_error(std::string_view text, const Row& row, std::size_t cells, std::size_t width,
                   bool is_last) {
  const std::string_view place = row.text.substr(cells > width && !row.spaced ? width : row.text.size());
  const std::string_view advice = is_last && cells < width
                                      ? "the file seems cut off, so copy all of it again"
                                      : "all rows must be equally long, so copy the grid again";
  return error_at(text, place,
                  fmt::format("this row has {} where the others have {}; {}", counted(cells, "cell"),
                              with_commas(width), advice));
}

}  // namespace

Error error_at(std::string_view text, std::string_view part, const std::string& message) {
  return Error(message, locate(text, static_cast<std::size_t>(part.data() - text.data())));
}

std::string quoted_character(std::string_view text) {
  if (text.starts_with("\xC2\xA0")) return "a no-break space";
  const auto* end = std::find_if_not(text.begin() + 1, text.end(), continues_character);
  return fmt::format("'{}'", printable({text.begin(), end}, 1));
}

Error no_grid_error(std::string_view text) {
  std::string_view rest = trim(text, " \t\r\n");
  if (rest.empty()) return Error("the input is empty; save or copy the puzzle again");
  const std::string_view first = take_line(rest);
  if (first.find_first_not_of("<>^v./\\|-234") == std::string_view::npos)
    return error_at(text, first, arrows_message);
  return error_at(
      text, first,
      fmt::format("there is no grid here, and the text starts \"{}\"; save or copy the puzzle again",
                  printable(first, 60)));
}

void throw_damage(std::string_view text, const FoundRows& found, std::span<const std::size_t> widths,
                  std::optional<Kind> kind) {
  const Census census(found);
  const Alphabet& alphabet = alphabet_of(found, census, kind);
  const std::size_t width = commonest(widths);
  check_line(text, found.above, width, alphabet, census);
  for (const Row& row : found.rows) {
    if (row.gap) {
      check_line(text, *row.gap, width, alphabet, census);
      throw error_at(text, *row.gap,
                     "the rows break off here and start again below, as if there were several grids; "
                     "keep one, with nothing between its rows");
    }
    if (const auto stray = find_stray(row.text, row.spaced, alphabet); !stray.empty())
      throw stray_error(text, stray, alphabet, census);
  }
  for (std::size_t i = 0; i < widths.size(); ++i)
    if (widths[i] != width) throw ragged_error(text, found.rows[i], widths[i], width, i + 1 == widths.size());
  check_lines_beside(text, found, width);
  throw KindNeeded();
}

void check_lines_beside(std::string_view text, const FoundRows& found, std::size_t width) {
  for (const std::string_view line : {found.above, found.below}) {
    if (!is_damaged_row(line, width, tile_alphabet) && !is_damaged_row(line, width, light_alphabet)) continue;
    const Census census(found);
    check_line(text, line, width, alphabet_of(found, census, std::nullopt), census);
  }
}

}  // namespace gridlight::formats
