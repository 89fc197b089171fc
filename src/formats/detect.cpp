#include "formats/detect.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/clean_grid.hpp"

namespace gridlight::formats {
namespace {

bool consists_of(std::string_view line, std::string_view characters) {
  return line.find_first_not_of(characters) == std::string_view::npos;
}

bool is_rle(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (line.empty()) continue;
    // A row of a plain board may start with '#' too.
    if (line.size() > 2 && std::ranges::all_of(line, is_symbol) && line.find('.') != std::string_view::npos)
      return false;
    if (line.front() == '#') continue;
    if (is_rle_header(line)) return true;
    const std::string_view cells = line.substr(0, line.find('!'));
    if (!consists_of(cells, "0123456789bo$.Axy \t") || consists_of(cells, "0123456789. \t")) return false;
    if (line.find_first_of("$!") != std::string_view::npos) return true;
    // Rows of a .cells file may hold 'o' and '.' alone, and its comments '!'.
    if (consists_of(cells, ".o")) return false;
  }
  return false;
}

/// By a vote of the first lines, so that one stray character gets the error of the right format.
bool is_cells(std::string_view text) {
  constexpr int lines_to_ask = 4096;
  int votes = 0;
  bool commented = false;
  for (int asked = 0; asked < lines_to_ask && !text.empty();) {
    const std::string_view line = trim(take_line(text));
    if (line.starts_with('!')) {
      commented = true;
    } else if (!consists_of(line, ".")) {
      ++asked;
      if (consists_of(line, ".Oo*")) {
        ++votes;
      } else if (line.find_first_of("#/\\|-01") != std::string_view::npos) {
        --votes;
      }
    }
  }
  return votes > 0 || (votes == 0 && commented);
}

}  // namespace

bool is_rle_header(std::string_view line) {
  if (!take_prefix(line, "x")) return false;
  line = trim(line);
  if (!take_prefix(line, "=")) return false;
  line = trim(line);
  return !line.empty() && (is_digit(line.front()) || line.front() == '-');
}

Format detect_format(std::string_view text) {
  text = trim(text, " \t\r\n");
  if (text.starts_with("[M2]")) return Format::macrocell;
  if (text.starts_with("#Life 1.06")) return Format::life106;
  if (text.starts_with("#Life 1.05")) return Format::life105;
  if (is_rle(text)) return Format::rle;
  if (text.starts_with("#MCell"))
    throw Error("MCell files are not supported; save the pattern as RLE in Golly");
  return is_cells(text) ? Format::cells : Format::plain;
}

}  // namespace gridlight::formats
