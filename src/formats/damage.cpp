#include "formats/damage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "formats/characters.hpp"
#include "formats/read.hpp"

namespace gridlight::formats {
namespace {

constexpr std::string_view arrows = "<>^v";
constexpr const char* arrows_message =
    "this is a diagram of arrows, not the puzzle; give the input that it was drawn from";
constexpr const char* several_grids_message =
    "the rows break off here and start again below, as if there were several grids; "
    "keep one, with nothing between its rows";

struct Alphabet {
  std::string_view cells;
  std::string_view explanation;
};

constexpr Alphabet tile_alphabet = {"./\\|-", "a floor holds only . / \\ | and -"};
constexpr Alphabet light_alphabet = {".#", "a board holds only . and #"};
constexpr Alphabet bit_alphabet = {"01", "a board of digits holds only 0 and 1"};

/// Whether a line that is mostly not cells is a row all the same.
bool is_damaged_row(std::string_view line, std::size_t width, bool bits) {
  const auto is_cell = [&](char c) { return bits ? is_bit(c) : is_symbol(c); };
  // A whole row with words before or after it. A short run of one symbol is a title's `###` or `...`.
  const auto is_whole_row = [&](std::string_view run) {
    const bool is_mixed = !run.empty() && run.find_first_not_of(run.front()) != std::string_view::npos;
    return is_mixed ? width > 1 && run.size() >= width : width > 3 && run.size() == width;
  };
  if (is_whole_row(line.substr(0, index_of(line, is_cell, false))) ||
      is_whole_row({std::find_if_not(line.rbegin(), line.rend(), is_cell).base(), line.end()}))
    return true;

  // As long as a row, and no word.
  if (count_visible(line) != width) return false;
  constexpr std::size_t letters_of_a_word = 3;
  std::set<char> letters;
  for (const char c : line)
    if (is_letter(c) || is_digit(c)) letters.insert(c);
  const bool is_one_letter =
      letters.size() == 1 && count_of(line, is_letter) + count_of(line, is_digit) == width;
  const bool has_cell = holds(line, is_cell) || holds(line, is_one_of<'^', 'v'>);
  return width == 1 || is_one_letter || (has_cell && letters.size() < letters_of_a_word);
}

class Examiner {
 public:
  Examiner(std::string_view text, const FoundRows& found, std::optional<Kind> kind, const Job& job)
      : text_(text), found_(found), width_(commonest_width(found.rows)) {
    for (const Row& row : found.rows) {
      job.check();
      for (const char c : row.text) ++counts_[static_cast<unsigned char>(c)];
    }
    alphabet_ = &choose_alphabet(kind);
    for (const char c : alphabet_->cells) is_cell_[static_cast<unsigned char>(c)] = true;
  }

  /// For a line that is no row by the count of its cells.
  void check_other_line(std::string_view line) const {
    if (is_damaged_row(line, width_, found_.bits)) check_cells(line);
  }

  void check_cells(std::string_view row) const {
    // A blank is the lesser suspect: the row may be a spaced one with a stray character.
    std::size_t stray = index_of(row, [&](char c) { return !is_cell(c) && !is_separator(c); });
    if (stray == row.size() && !found_.spaced) stray = index_of(row, is_separator);
    if (stray < row.size()) throw stray_error(row.substr(stray));
  }

  void check_width(const Row& row) const {
    if (row.width == width_) return;
    // A quote, bracket or comma in place of the first or last cell looked like code.
    if (row.line.size() == width_ && row.text.size() + 1 == width_ &&
        std::ranges::count_if(found_.rows, &Row::is_wrapped) == 1)
      check_cells(row.line);
    const std::string_view advice = &row == &found_.rows.back() && row.width < width_
                                        ? "the file seems cut off, so copy all of it again"
                                        : "all rows must be equally long, so copy the grid again";
    throw error_at(text_, past_width(row.text),
                   fmt::format("this row has {} where the others have {}; {}", counted(row.width, "cell"),
                               with_commas(width_), advice));
  }

 private:
  bool is_cell(char c) const { return is_cell_[static_cast<unsigned char>(c)]; }

  std::size_t count(std::string_view characters) const {
    std::size_t total = 0;
    for (const char c : characters) total += counts_[static_cast<unsigned char>(c)];
    return total;
  }

  const Alphabet& choose_alphabet(std::optional<Kind> kind) const {
    if (kind == Kind::beams) return tile_alphabet;
    if (found_.bits) return bit_alphabet;
    if (kind == Kind::lights) return light_alphabet;
    // Where '#' stands for the backslash it is a quarter of the pieces, and on a small floor it can be more.
    const auto is_there = [&](char piece) { return count({&piece, 1}) > 0; };
    const bool is_floor =
        count("/\\|-") >= count("#") || std::ranges::count_if(beams::piece_symbols, is_there) > 2;
    return is_floor ? tile_alphabet : light_alphabet;
  }

  /// From the first cell on that is one too many, or the end of a short row.
  std::string_view past_width(std::string_view row) const {
    std::size_t at = 0;
    for (std::size_t cells = 0; at < row.size(); ++at) {
      if (is_separator(row[at])) continue;
      if (cells++ == width_) break;
      if (found_.halved && row[at] == '\\') ++at;
    }
    return row.substr(at);
  }

  Error stray_error(std::string_view stray) const {
    const char c = stray.front();
    if (is_among(c, arrows) && count(arrows) > 1 && count("<>^") > 0 && !stray.starts_with("> "))
      return error_at(text_, stray, arrows_message);
    if (alphabet_ == &tile_alphabet && count("\\") == 0 && count("/|-") > 0 &&
        (is_letter(c) || is_digit(c) || c == '#'))
      return error_at(text_, stray,
                      fmt::format("the floor has no backslash, and {} stands where one may have been; "
                                  "if so, replace each with \\",
                                  quoted_character(stray)));
    return error_at(text_, stray,
                    fmt::format("{} is not a cell; {}", quoted_character(stray), alphabet_->explanation));
  }

  std::string_view text_;
  const FoundRows& found_;
  std::size_t width_;
  std::array<std::size_t, 256> counts_{};  ///< how often each byte stands in the rows
  const Alphabet* alphabet_;
  std::array<bool, 256> is_cell_{};
};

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
  std::string_view rest = text.substr(index_of(text, is_white, false));
  if (rest.empty()) return Error("the input is empty; save or copy the puzzle again");
  const std::string_view first = take_line(rest);
  if (first.find_first_not_of("<>^v./\\|-234") == std::string_view::npos &&
      holds(first, is_one_of<'<', '>', '^', 'v'>))
    return error_at(text, first, arrows_message);
  return error_at(
      text, first,
      fmt::format("there is no grid here, and the text starts \"{}\"; save or copy the puzzle again",
                  printable(first, 60)));
}

void throw_damage(std::string_view text, const FoundRows& found, std::optional<Kind> kind, const Job& job) {
  const Examiner examiner(text, found, kind, job);
  examiner.check_other_line(found.above);
  for (const Row& row : found.rows) {
    if (!row.gap) continue;
    examiner.check_other_line(*row.gap);
    throw error_at(text, *row.gap, several_grids_message);
  }
  for (const Row& row : found.rows) {
    job.check();
    examiner.check_cells(row.text);
    if (const auto unspaced = find_unspaced(row.text); found.spaced && !unspaced.empty())
      throw error_at(text, unspaced, "the cells are not set apart here as elsewhere; write all rows alike");
  }
  examiner.check_other_line(found.below);
  for (const Row& row : found.rows) examiner.check_width(row);
  check_surroundings(text, found, kind, job);
  throw KindNeeded();
}

void check_surroundings(std::string_view text, const FoundRows& found, std::optional<Kind> kind,
                        const Job& job) {
  for (const std::string_view line : {found.above, found.below})
    if (is_damaged_row(line, found.rows.front().width, found.bits))
      Examiner(text, found, kind, job).check_cells(line);
  if (!found.other_grid.empty())
    throw error_at(text, found.other_grid, "there are several grids, in symbols and in digits; keep one");
  if (!found.unclosed.empty())
    throw error_at(text, found.unclosed,
                   fmt::format("this {} is never closed, so the file seems cut off; copy all of it again, "
                               "or only the rows",
                               is_opener(found.unclosed.front()) ? "bracket" : "quote"));
}

}  // namespace gridlight::formats
