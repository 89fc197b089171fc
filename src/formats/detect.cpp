#include "formats/detect.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/characters.hpp"
#include "formats/lines.hpp"

namespace gridlight::formats {
namespace {

constexpr ByteSet ends_run("$!");
constexpr ByteSet is_dot(".");

bool is_rle(std::string_view text, const Job& job) {
  constexpr int most_titles = 8;
  int titles = 0;
  bool has_header = false;
  bool may_be_board = false;
  for (Lines lines(text, job); lines && titles <= most_titles;) {
    const std::string_view line = lines.take();
    if (line.size() > 2 && consists_of(line, is_symbol) && is_among('.', line)) {
      // A row of a board that starts with '#' looks like a comment, so only runs can decide against it.
      if (line.front() != '#') return false;
      may_be_board = true;
    }
    if (line.empty() || line.front() == '#') continue;
    if (is_rle_header(line)) {
      if (titles == 0 && !may_be_board) return true;
      has_header = true;
    } else if (!is_rle_runs(line) && (!has_header || line.front() != '!')) {
      ++titles;
    } else if (has_header || (titles == 0 && holds(line, ends_run))) {
      return true;
    }
  }
  return false;
}

/// With dots for dead cells, with blanks for them, or with the counts of dblife.
bool is_cells_row(std::string_view line) {
  static constexpr ByteSet with_dots(".Oo*");
  static constexpr ByteSet with_blanks(" Oo*");
  static constexpr ByteSet with_counts(".O0123456789");
  return consists_of(line, with_dots) || consists_of(line, with_blanks) ||
         (consists_of(line, with_counts) && is_among('O', line) && is_digit(line.front()));
}

/// By a vote of the first lines, so that one stray character gets the error of the right format.
bool is_cells(std::string_view text, const Job& job) {
  constexpr int lines_to_ask = 256;
  static constexpr ByteSet is_plain_cell("#/\\|-01");
  int votes = 0;
  int asked = 0;
  bool commented = false;
  for (Lines lines(text, job); lines && asked < lines_to_ask;) {
    const std::string_view line = lines.take();
    if (line.starts_with('!')) {
      commented = true;
    } else if (!consists_of(line, is_dot)) {
      ++asked;
      if (is_cells_row(line)) {
        ++votes;
      } else if (holds(line, is_plain_cell)) {
        --votes;
      }
    }
  }
  return votes > 0 || (votes == 0 && commented);
}

}  // namespace

std::string_view without_byte_order_mark(std::string_view text) {
  take_prefix(text, "\xEF\xBB\xBF");
  return text;
}

bool is_rle_header(std::string_view line) {
  if (!take_prefix(line, "x")) return false;
  line = trim(line);
  if (!take_prefix(line, "=")) return false;
  line = trim(line);
  return !line.empty() && (is_digit(line.front()) || line.front() == '-') && is_among('y', line);
}

bool is_rle_runs(std::string_view line) {
  const std::string_view runs = line.substr(0, line.find('!'));
  static constexpr ByteSet is_of_run("0123456789 \t.$boAxy");
  static constexpr ByteSet is_state("boAxy");
  static constexpr ByteSet is_of_picture(".o");
  if (!consists_of(runs, is_of_run)) return false;
  // Rows of a .cells file may hold 'o' and '.' alone, and its comments start with '!'.
  return holds(runs, is_state) && !consists_of(line, is_of_picture);
}

Format detect_format(std::string_view text, const Job& job) {
  text.remove_prefix(index_of_other(text, is_white));
  if (text.starts_with("[M2]")) return Format::macrocell;
  if (text.starts_with("#Life 1.06")) return Format::life106;
  if (text.starts_with("#Life 1.05")) return Format::life105;
  if (text.starts_with("#MCell"))
    throw Error("MCell files are not supported; save the pattern as RLE in Golly");
  if (is_rle(text, job.quiet())) return Format::rle;
  // Search programs leave out the first line of Life 1.05, or its version.
  if (std::string_view rest = text; text.starts_with("#P ") || trim(take_line(rest)) == "#Life")
    return Format::life105;
  return is_cells(text, job.quiet()) ? Format::cells : Format::plain;
}

}  // namespace gridlight::formats
