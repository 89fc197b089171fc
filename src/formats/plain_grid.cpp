#include "formats/plain_grid.hpp"

#include <utf8.h>

#include <algorithm>

#include "base/limits.hpp"
#include "formats/clean_grid.hpp"
#include "formats/damage.hpp"
#include "formats/rows.hpp"

namespace gridlight::formats {
namespace {

std::string cells_of(const Row& row, bool bits) {
  std::string cells(row.text);
  if (row.spaced) std::erase_if(cells, is_separator);
  // Symbols among bits become '?', so that they stay wrong.
  if (bits)
    std::ranges::transform(cells, cells.begin(), [](char c) {
      return c == '1' ? '#' : c == '0' ? '.' : '?';
    });
  return cells;
}

bool all_equal(const std::vector<std::size_t>& widths) {
  return std::ranges::adjacent_find(widths, std::not_equal_to{}) == widths.end();
}

/// Nothing if a run of backslashes is odd.
std::optional<std::string> halve_backslashes(std::string_view cells) {
  std::string halved;
  for (std::size_t at = cells.find('\\'); at != std::string_view::npos; at = cells.find('\\')) {
    if (cells.substr(at, 2) != "\\\\") return std::nullopt;
    halved += cells.substr(0, at + 1);
    cells.remove_prefix(at + 2);
  }
  return halved += cells;
}

std::vector<std::size_t> widths_of(const std::vector<std::string>& rows) {
  std::vector<std::size_t> widths(rows.size());
  std::ranges::transform(rows, widths.begin(), &std::string::size);
  return widths;
}

/// Real floors hold `\\` too, so outside ordinary quotes only unequal rows show that they were doubled.
bool undo_doubling(std::vector<std::string>& rows, const FoundRows& found) {
  const bool expected =
      std::ranges::all_of(found.rows, &Row::escaped) || std::ranges::all_of(found.rows, &Row::spaced);
  if (!expected && all_equal(widths_of(rows))) return false;
  std::vector<std::string> halved;
  for (const std::string& row : rows) {
    auto single = halve_backslashes(row);
    if (!single) return false;
    halved.push_back(std::move(*single));
  }
  // In a spaced row, two backslashes side by side are two cells unless they touch.
  const auto touches = [](const Row& row) { return row.text.find("\\\\") != std::string_view::npos; };
  if (!all_equal(widths_of(halved)) || std::ranges::none_of(found.rows, touches)) return false;
  rows = std::move(halved);
  return true;
}

std::vector<std::string> notes_on(const FoundRows& found, bool halved) {
  std::vector<std::string> notes;
  if (found.skipped_above) notes.emplace_back("skipped the text above the grid");
  if (found.skipped_below) notes.emplace_back("skipped the text below the grid");
  if (std::ranges::any_of(found.rows, &Row::wrapped))
    notes.emplace_back("took quotes, brackets or code off the rows");
  if (std::ranges::any_of(found.rows, &Row::spaced)) notes.emplace_back("joined cells that stood apart");
  if (found.bits) notes.emplace_back("read 1 as a light that is on, and 0 as one that is off");
  if (halved) notes.emplace_back("read each doubled backslash as one mirror");
  return notes;
}

}  // namespace

void require_text(std::string_view text) {
  const std::string_view before_zero = text.substr(0, text.find('\0'));
  const auto valid =
      static_cast<std::size_t>(utf8::find_invalid(before_zero.begin(), before_zero.end()) - text.begin());
  if (valid < text.size())
    throw Error(
        "this is not UTF-8 text; the file may be binary, encrypted or UTF-16, so save it again as UTF-8",
        locate(text, valid));
}

Loaded read_plain_grid(std::string_view text, std::optional<Kind> kind, const Job& job) {
  require_text(text);
  const FoundRows found = find_rows(text, job.part(0, 0.6));
  if (found.rows.empty()) throw no_grid_error(text);

  std::vector<std::string> rows;
  for (const Row& row : found.rows) {
    job.check();
    rows.push_back(cells_of(row, found.bits));
  }
  const bool halved = undo_doubling(rows, found);
  const std::vector<std::size_t> widths = widths_of(rows);

  std::optional<Puzzle> puzzle;
  if (all_equal(widths) &&
      std::ranges::none_of(found.rows, [](const Row& row) { return row.gap.has_value(); })) {
    std::string clean;
    clean.reserve(rows.size() * (widths.front() + 1));
    for (const std::string& row : rows) (clean += row) += '\n';
    puzzle = read_clean_grid(clean, found.bits && !kind ? Kind::lights : kind);
  }
  if (!puzzle || (found.bits && kind == Kind::beams)) throw_damage(text, found, widths, kind);
  check_lines_beside(text, found, widths.front());
  return {.puzzle = std::move(*puzzle), .notes = notes_on(found, halved)};
}

}  // namespace gridlight::formats
