#include "formats/plain_grid.hpp"

#include <utf8.h>

#include <algorithm>

#include "base/buffer.hpp"
#include "base/limits.hpp"
#include "formats/characters.hpp"
#include "formats/clean_grid.hpp"
#include "formats/damage.hpp"
#include "formats/lines.hpp"
#include "formats/rows.hpp"

namespace gridlight::formats {
namespace {

/// Whether the rows have the shape of a grid. Their cells are checked as they are read.
bool is_rectangle(const FoundRows& found, const Job& job) {
  return std::ranges::all_of(found.rows, [&](const Row& row) {
    job.check();
    if (row.gap || row.width != found.rows.front().width) return false;
    // The width counts characters, and copy_cells() bytes.
    if (!is_ascii(row.text)) return false;
    return found.spaced ? find_unspaced(row.text).empty() : !holds(row.text, is_separator);
  });
}

/// The bytes from one row to the next, if the rows can be read where they lie.
std::optional<std::size_t> stride_in_place(const FoundRows& found) {
  if (found.spaced || found.halved || found.bits) return std::nullopt;
  const auto distance = [](const Row& a, const Row& b) { return b.text.data() - a.text.data(); };
  const auto stride = found.rows.size() > 1 ? distance(found.rows[0], found.rows[1]) : 0;
  const auto is_uneven = [&](const Row& a, const Row& b) { return distance(a, b) != stride; };
  if (std::ranges::adjacent_find(found.rows, is_uneven) != found.rows.end()) return std::nullopt;
  return stride;
}

/// Writes the row's cells, and may write one byte more.
void copy_cells(const Row& row, const FoundRows& found, char* cells) {
  if (found.spaced || found.halved) {
    // Without branches, which random cells would defeat.
    const unsigned halved = found.halved ? 1 : 0;
    unsigned is_first_of_pair = 0;
    char* next = cells;
    for (const char c : row.text) {
      *next = c;
      next += (is_first_of_pair | unsigned{is_separator(c)}) ^ 1;
      is_first_of_pair = halved & unsigned{c == '\\'} & ~is_first_of_pair;
    }
  } else {
    std::ranges::copy(row.text, cells);
  }
  // Symbols among bits become '?', so that they stay wrong.
  if (found.bits)
    std::transform(cells, cells + row.width, cells, [](char c) {
      return c == '1' ? '#' : c == '0' ? '.' : '?';
    });
}

std::optional<Kind> kind_of_rows(const FoundRows& found, const Job& job) {
  if (found.bits) return Kind::lights;
  for (const Row& row : found.rows) {
    job.check();
    if (const auto kind = kind_of_first_symbol(row.text)) return kind;
  }
  return std::nullopt;
}

std::optional<Puzzle> read_rows(std::string_view text, const FoundRows& found, std::optional<Kind> kind,
                                const Job& job) {
  if (!kind) kind = kind_of_rows(found, job);
  if (!kind || (found.bits && kind == Kind::beams) || !is_rectangle(found, job)) return std::nullopt;
  const std::size_t width = found.rows.front().width;
  const Size size = checked_size(static_cast<std::int64_t>(width), std::ssize(found.rows), max_cells(*kind));
  if (const auto stride = stride_in_place(found))
    return read_even_rows({found.rows.front().text.begin(), text.end()}, *kind, size, *stride);

  Buffer<char> cells(width * found.rows.size() + 1, Fill::none);
  for (std::size_t y = 0; y < found.rows.size(); ++y) {
    job.report(y, found.rows.size());
    copy_cells(found.rows[y], found, &cells[y * width]);
  }
  return read_even_rows({cells.data(), cells.size() - 1}, *kind, size, width);
}

std::vector<std::string> notes_on(const FoundRows& found) {
  std::vector<std::string> notes;
  if (found.skipped_above) notes.emplace_back("skipped the text above the grid");
  if (found.skipped_below) notes.emplace_back("skipped the text below the grid");
  if (std::ranges::any_of(found.rows, &Row::is_wrapped))
    notes.emplace_back("took quotes, brackets or code off the rows");
  if (found.spaced) notes.emplace_back("joined cells that stood apart");
  if (found.bits) notes.emplace_back("read 1 as a light that is on, and 0 as one that is off");
  if (found.halved) notes.emplace_back("read each doubled backslash as one mirror");
  return notes;
}

}  // namespace

void require_text(std::string_view text, const Job& job) {
  constexpr std::size_t longest_character = 4;
  for (std::size_t at = 0; at < text.size();) {
    job.check();
    std::string_view part = text.substr(at, bytes_between_reports);
    const bool may_split_character = at + part.size() < text.size();
    if (is_ascii(part)) {
      at += part.size();
      continue;
    }
    const std::string_view before_zero = part.substr(0, part.find('\0'));
    const auto valid =
        static_cast<std::size_t>(utf8::find_invalid(before_zero.begin(), before_zero.end()) - part.begin());
    at += valid;
    if (part.size() - valid >= (may_split_character ? longest_character : 1))
      throw Error(
          "this is not UTF-8 text; the file may be binary, encrypted or UTF-16, so save it again as UTF-8",
          locate(text, at));
  }
}

Loaded read_plain_grid(std::string_view text, std::optional<Kind> kind, const Job& job) {
  require_text(text, job);
  const FoundRows found = find_rows(text, job.part(0, 0.6));
  if (found.rows.empty()) throw no_grid_error(text);
  std::optional<Puzzle> puzzle = read_rows(text, found, kind, job.part(0.6, 1));
  if (!puzzle) throw_damage(text, found, kind, job);
  check_surroundings(text, found, kind, job);
  return {.puzzle = std::move(*puzzle), .notes = notes_on(found)};
}

}  // namespace gridlight::formats
