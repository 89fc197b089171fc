#include "formats/plain_grid.hpp"

#include <utf8.h>

#include <algorithm>

#include "base/buffer.hpp"
#include "base/limits.hpp"
#include "formats/characters.hpp"
#include "formats/clean_grid.hpp"
#include "formats/damage.hpp"
#include "formats/decoration.hpp"
#include "formats/joints.hpp"
#include "formats/rows.hpp"

namespace gridlight::formats {
namespace {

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
  if (found.bits)
    std::transform(cells, cells + row.width, cells, [](char c) { return c == '1' ? '#' : '.'; });
}

Puzzle read_rows(std::string_view text, const FoundRows& found, Kind kind, const Job& job) {
  const auto width = static_cast<std::int64_t>(found.width);
  const Size size = checked_size(width, std::ssize(found.rows), max_cells(kind));
  if (const auto stride = stride_in_place(found))
    return read_even_rows({found.rows.front().text.begin(), text.end()}, kind, size, *stride).value();

  Buffer<char> cells(found.width * found.rows.size() + 1, Fill::none);
  for (std::size_t y = 0; y < found.rows.size(); ++y) {
    job.report(y, found.rows.size());
    copy_cells(found.rows[y], found, &cells[y * found.width]);
  }
  return read_even_rows({cells.data(), cells.size() - 1}, kind, size, found.width).value();
}

void note_repairs(std::string_view text, const FoundRows& found, Loaded& loaded) {
  const auto repaired = [&](bool did, std::string note, std::string_view dropped) {
    if (!did) return;
    loaded.notes.push_back(std::move(note));
    if (std::ranges::count(loaded.dropped, dropped) == 0) loaded.dropped.emplace_back(dropped);
  };
  const std::string white = " \t\r\n" + std::string(found.margin);
  const std::string_view above(text.begin(), found.rows.front().line.begin());
  const std::string_view below(found.rows.back().line.end(), text.end());
  constexpr std::string_view other_text = "the text round the grid";
  repaired(!trim(above, white).empty(), "skipped the text above the grid", other_text);
  repaired(!trim(below, white).empty(), "skipped the text below the grid", other_text);
  repaired(!found.margin.empty(), "took the margin '" + printable(found.margin, 20) + "' off the rows",
           "the margin of the rows");
  repaired(std::ranges::any_of(found.rows, &Row::is_wrapped), "took quotes, brackets or code off the rows",
           "the code round the rows");
  repaired(found.spaced, "joined cells that stood apart", "what stands between the cells");
  repaired(found.bits, "read 1 as a light that is on, and 0 as one that is off", "the digits");
  repaired(found.halved, "read each doubled backslash as one mirror", "the doubling of backslashes");
}

}  // namespace

void require_text(std::string_view text, const Job& job) {
  for (std::size_t at = 0; (at += index_of_other(text.substr(at), is_ascii)) < text.size();) {
    job.check();
    const std::string_view word = text.substr(at, index_of(text.substr(at), is_ascii));
    const auto valid =
        std::min<std::size_t>(utf8::find_invalid(word.begin(), word.end()) - word.begin(), word.find('\0'));
    at += valid;
    if (valid < word.size())
      throw Error(
          "this is not UTF-8 text; the file may be binary, encrypted or UTF-16, so save it again as UTF-8",
          locate(text, at));
  }
}

Loaded read_plain_grid(std::string_view text, std::optional<Kind> kind, const Job& job) {
  require_text(text, job);
  const FoundRows found = find_rows(text, job.part(0, 0.6));
  check_for_decoration(text, found);
  Loaded loaded{read_rows(text, found, check_rows(text, found, kind, job), job.part(0.6, 1))};
  check_joints(text, found);
  note_repairs(text, found, loaded);
  return loaded;
}

}  // namespace gridlight::formats
