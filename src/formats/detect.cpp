#include "formats/detect.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/characters.hpp"
#include "formats/lines.hpp"

namespace gridlight::formats {
namespace {

constexpr auto ends_run = is_one_of<'$', '!'>;

bool is_rle(std::string_view text, const Job& job) {
  constexpr int most_titles = 8;
  int titles = 0;
  bool has_header = false;
  for (Lines lines(text, job); lines && titles <= most_titles;) {
    const std::string_view line = lines.take();
    // A row of a plain board may start with '#' too, but a comment has no dots.
    if (line.size() > 2 && consists_of(line, is_symbol) && is_among('.', line)) return false;
    if (line.empty() || line.front() == '#') continue;
    if (is_rle_header(line)) {
      if (titles == 0) return true;
      has_header = true;
    } else if (!is_rle_runs(line)) {
      ++titles;
    } else if (has_header || (titles == 0 && holds(line, ends_run))) {
      return true;
    }
  }
  return false;
}

/// By a vote of the first lines, so that one stray character gets the error of the right format.
bool is_cells(std::string_view text, const Job& job) {
  constexpr int lines_to_ask = 256;
  int votes = 0;
  int asked = 0;
  bool commented = false;
  for (Lines lines(text, job); lines && asked < lines_to_ask;) {
    const std::string_view line = lines.take();
    if (line.starts_with('!')) {
      commented = true;
    } else if (!consists_of(line, is_one_of<'.'>)) {
      ++asked;
      if (consists_of(line, is_one_of<'.', 'O', 'o', '*'>)) {
        ++votes;
      } else if (holds(line, is_one_of<'#', '/', '\\', '|', '-', '0', '1'>)) {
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
  const auto is_count = [](char c) { return is_digit(c) || is_blank(c) || c == '.' || c == '$'; };
  const auto is_state = is_one_of<'b', 'o', 'A', 'x', 'y'>;
  if (!consists_of(runs, [&](char c) { return is_count(c) || is_state(c); })) return false;
  // Rows of a .cells file may hold 'o' and '.' alone, and its comments start with '!'.
  return holds(runs, is_state) && !consists_of(line, is_one_of<'.', 'o'>);
}

Format detect_format(std::string_view text, const Job& job) {
  text.remove_prefix(index_of(text, is_white, false));
  if (text.starts_with("[M2]")) return Format::macrocell;
  if (text.starts_with("#Life 1.06")) return Format::life106;
  if (text.starts_with("#Life 1.05")) return Format::life105;
  if (text.starts_with("#MCell"))
    throw Error("MCell files are not supported; save the pattern as RLE in Golly");
  if (is_rle(text, job.quiet())) return Format::rle;
  // Search programs leave out the first line of Life 1.05.
  if (text.starts_with("#P ")) return Format::life105;
  return is_cells(text, job.quiet()) ? Format::cells : Format::plain;
}

}  // namespace gridlight::formats
