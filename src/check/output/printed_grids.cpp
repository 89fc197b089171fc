#include "check/output/printed_grids.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "check/colours.hpp"
#include "check/labels.hpp"
#include "formats/characters.hpp"
#include "formats/detect.hpp"
#include "formats/fragments.hpp"
#include "formats/plain_grid.hpp"

namespace gridlight::check {
namespace {

using Cells = std::vector<std::string_view>;

enum class Symbol { unknown, off, on, piece };

/// A digit counts the arrows on a tile.
bool is_arrow(std::string_view cell) {
  return cell.size() == 1 ? is_among(cell.front(), "<>^vV23456789")
                          : std::string_view("←↑→↓").find(cell) != std::string_view::npos;
}

Symbol meaning_of(std::string_view cell, Kind kind) {
  if (cell.size() == 1) {
    const char c = cell.front();
    if (is_among(c, ".0_F ")) return Symbol::off;
    if (is_among(c, "#1OoXx*@T")) return Symbol::on;
    if (kind == Kind::lights) return c == '-' ? Symbol::off : Symbol::unknown;
    if (is_among(c, "/\\|-")) return Symbol::piece;
    return is_arrow(cell) ? Symbol::on : Symbol::unknown;
  }
  for (const std::string_view off : {"false", "False", "·", "░", "□", "○", "⬛"})
    if (cell == off) return Symbol::off;
  for (const std::string_view on : {"true", "True", "█", "▓", "■", "●", "⬜", "🟨", "←", "↑", "→", "↓"})
    if (cell == on) return Symbol::on;
  return Symbol::unknown;
}

/// The characters of a row, with or without those that part its cells. True and false are one cell each.
Cells cells_of(std::string_view row, bool keeps_separators = false) {
  Cells cells;
  while (!row.empty()) {
    const std::string_view rest = row;
    const auto take_word = [&](std::string_view word) { return take_prefix(row, word); };
    if (!is_letter(row.front()) ||
        std::ranges::none_of(std::array{"true", "True", "false", "False"}, take_word))
      take_character(row);
    if (keeps_separators || !formats::is_separator(rest.front())) cells.emplace_back(rest.data(), row.data());
  }
  return cells;
}

/// The step that a title names: "After 4 steps:", "Generation 4", "Initial state:".
std::optional<std::uint64_t> step_in(std::string_view line) {
  const std::string title = lower_case(line);
  constexpr std::string_view digits = "0123456789";
  for (const std::string_view word :
       {"step", "generation", "gen", "iteration", "iter", "round", "tick", "turn", "frame"}) {
    const std::size_t at = title.find(word);
    if (at == std::string::npos) continue;
    std::string_view before = trim(std::string_view(title).substr(0, at));
    const std::size_t start = before.find_last_not_of("0123456789,") + 1;
    if (!trim(before.substr(0, start)).ends_with("part")) {
      std::string number(before.substr(start));
      std::erase(number, ',');
      if (const auto step = parse_integer<std::uint64_t>(number); step && !before.ends_with(',')) return step;
    }
    std::string_view after = trim(std::string_view(title).substr(at + word.size()), "s :=#");
    if (after.find_first_of(digits) == 0) return take_integer<std::uint64_t>(after);
  }
  return title.find("initial") != std::string::npos ? std::optional<std::uint64_t>(0) : std::nullopt;
}

class GridReader {
 public:
  GridReader(std::string_view text, const Puzzle& puzzle)
      : text_(text),
        kind_(kind_of(puzzle)),
        floor_(std::get_if<beams::Floor>(&puzzle)),
        size_(size_of(puzzle)) {}

  std::vector<PrintedGrid> read(const Job& job) && {
    formats::each_fragment(text_, "", job, [&](const formats::Fragment& fragment) { take(fragment, job); });
    end_block(job);
    if (grids_.empty() && !misfit_.empty()) check_width(misfit_.front(), misfit_.size());
    if (grids_.empty())
      throw Error(
          fmt::format("there is no grid of {} x {} here; print one row a line, with # for on and . for off",
                      size_.width, size_.height));
    return std::move(grids_);
  }

 private:
  struct Title {
    std::string_view line;
    std::uint64_t step;
  };

  [[noreturn]] void fail(std::string_view where, const std::string& message) const {
    throw Error(message, locate(text_, static_cast<std::size_t>(where.data() - text_.data())));
  }

  void take(const formats::Fragment& fragment, const Job& job) {
    std::string_view row = fragment.is_wrapped() ? fragment.text : with_blanks_if_cells(fragment.line);
    // A program that prints a label and then a grid puts its first row behind that.
    const std::size_t colon = row.find_last_of(":=");
    const bool has_label =
        colon != std::string_view::npos && std::ssize(row_cells(row.substr(colon + 1))) == size_.width;
    if (has_label) row.remove_prefix(colon + 1);
    const bool is_of_grid = is_row(row);
    const std::string_view words =
        is_of_grid ? std::string_view(fragment.line.data(), std::max(fragment.line.data(), row.data()))
                   : fragment.line;
    const bool starts_line = std::exchange(line_start_, fragment.line.data()) != fragment.line.data();
    if (!is_of_grid || (starts_line && has_word(words))) {
      end_block(job);
      take_title(words);
    }
    if (is_of_grid) rows_.push_back(row);
  }

  /// "Part 1: 46" may stand above a grid or below it, so it is no heading.
  void take_title(std::string_view words) {
    const auto step = step_in(words);
    if (step) title_ = {words, *step};
    if (const auto part = label_in(words); part && (step || std::ranges::count_if(words, is_digit) <= 1))
      part_ = part;
  }

  /// A line with the blanks round it, if those are lights that are off.
  std::string_view with_blanks_if_cells(std::string_view line) const {
    const std::size_t start = line.data() - text_.data();
    const std::size_t first = start == 0 ? 0 : text_.find_last_not_of(' ', start - 1) + 1;
    const std::string_view whole =
        text_.substr(first, text_.find_first_not_of(' ', start + line.size()) - first);
    return std::ssize(row_cells(whole)) == size_.width ? whole : line;
  }

  /// Spaces part the cells, unless the row has the right width only with spaces for those that are off.
  Cells row_cells(std::string_view row) const {
    Cells cells = cells_of(row);
    if (std::ssize(cells) != size_.width && row.find_first_of(".,") == std::string_view::npos)
      if (Cells all = cells_of(row, true); std::ssize(all) == size_.width) return all;
    return cells;
  }

  /// A title, a bare number or a ruled line is no row. A row of the wrong width is, so that it is reported.
  bool is_row(std::string_view line) const {
    const Cells cells = row_cells(line);
    const auto unknown =
        std::ranges::count_if(cells, [&](auto cell) { return meaning_of(cell, kind_) == Symbol::unknown; });
    if (cells.empty() || (unknown > 0 && has_word(line))) return false;
    if (std::ssize(cells) == size_.width) return unknown < size_.width;
    const bool is_ruled =
        std::ranges::count(cells, cells.front()) == std::ssize(cells) && is_among(cells.front()[0], "-_*");
    const bool is_number = cells.size() < 20 && std::ranges::all_of(trim(line), is_digit);
    return 2 * unknown < std::ssize(cells) && !is_ruled && !is_number;
  }

  /// Whether two different letters stand side by side, of which one is no cell.
  bool has_word(std::string_view line) const {
    const auto is_foreign = [&](char c) { return meaning_of({&c, 1}, kind_) == Symbol::unknown; };
    return std::ranges::adjacent_find(line, [&](char a, char b) {
             return a != b && is_letter(a) && is_letter(b) && (is_foreign(a) || is_foreign(b));
           }) != line.end();
  }

  void end_block(const Job& job) {
    const auto height = static_cast<std::size_t>(size_.height);
    if (rows_.size() % height != 0)
      std::erase_if(rows_, [](std::string_view row) { return trim(row, "- ").empty(); });
    // Lines of another width may be a list of positions, so they are an error only if no grid turns up.
    const auto fits = [&](std::string_view row) { return std::ssize(row_cells(row)) == size_.width; };
    if (std::ranges::none_of(rows_, fits)) {
      if (rows_.size() > std::max<std::size_t>(misfit_.size(), 1)) misfit_ = rows_;
      return rows_.clear();
    }
    for (const std::string_view row : rows_) check_width(row, rows_.size());
    if (rows_.size() % height != 0)
      fail(rows_.front(),
           fmt::format(
               "this grid has {}, but the puzzle has {}; paste all of it, and nothing between its rows",
               counted(rows_.size(), "row"), size_.height));
    for (std::size_t first = 0; first < rows_.size(); first += height)
      add_grid(std::span(rows_).subspan(first, height), job);
    rows_.clear();
  }

  void check_width(std::string_view row, std::size_t row_count) const {
    const std::ptrdiff_t width = std::ssize(row_cells(row));
    if (width == size_.width) return;
    std::string_view advice = "print every cell, with # for on and . for off, and from this same input";
    if (width == size_.width + 2) advice = "if your program adds a border, print the grid without it";
    if (width == size_.height && std::cmp_equal(row_count, size_.width))
      advice = "rows and columns seem to be exchanged";
    fail(row, fmt::format("this row has {}, but the puzzle is {} wide; {}", counted(width, "cell"),
                          size_.width, advice));
  }

  void add_grid(std::span<const std::string_view> rows, const Job& job) {
    PrintedGrid grid = {BitGrid(size_), BitGrid(size_), take_step(), part_};
    int covered_pieces = 0;
    std::string_view on_symbol;
    for (Point p; p.y < size_.height; ++p.y) {
      job.check();
      const Cells cells = row_cells(rows[p.y]);
      for (p.x = 0; p.x < size_.width; ++p.x) {
        const std::string_view cell = cells[p.x];
        const Symbol symbol = meaning_of(cell, kind_);
        if (symbol == Symbol::unknown)
          fail(cell, fmt::format("it is not clear whether '{}' is on or off; print # for on and . for off",
                                 printable(cell)));
        if (symbol == Symbol::piece) {
          check_piece(cell, p);
          grid.hidden.set(p, true);
        }
        if (symbol != Symbol::on) continue;
        if (on_symbol.empty()) on_symbol = cell;
        if (floor_ == nullptr && cell != on_symbol)
          fail(cell, fmt::format("both '{}' and '{}' usually mean on; print # for on and . for off",
                                 on_symbol, cell));
        if (floor_ != nullptr && floor_->at(p) != beams::Tile::empty && !is_arrow(cell)) ++covered_pieces;
        grid.on.set(p, true);
      }
    }
    // A program that draws over energized pieces shows only the dark ones. One mark may be
    // just the start, and an arrow just the head of a beam.
    if (covered_pieces > 1) grid.hidden = BitGrid(size_);
    grids_.push_back(std::move(grid));
  }

  void check_piece(std::string_view cell, Point p) const {
    const char tile = static_cast<char>(floor_->at(p));
    if (cell.front() != tile)
      fail(cell, fmt::format("here is '{}', but the floor has '{}'; is this the output for another input?",
                             cell, tile));
  }

  std::optional<std::uint64_t> take_step() {
    if (!title_ || floor_ != nullptr) return std::nullopt;
    const auto [line, step] = *std::exchange(title_, std::nullopt);
    if (step > max_steps) fail(line, "this step is past the limit of 10^18");
    return step;
  }

  std::string_view text_;
  Kind kind_;
  const beams::Floor* floor_;
  Size size_;
  std::vector<std::string_view> rows_;
  std::vector<std::string_view> misfit_;  ///< the longest block of another width
  std::optional<Title> title_;
  std::optional<Part> part_;
  const char* line_start_ = nullptr;  ///< of the latest fragment
  std::vector<PrintedGrid> grids_;
};

}  // namespace

std::vector<PrintedGrid> read_printed_grids(std::string_view text, const Puzzle& puzzle, const Job& job) {
  // Other lines may hold any bytes, but zeros mean that no line can be read.
  if (is_among('\0', text)) formats::require_text(text, job);
  const std::string plain = without_colours(formats::without_byte_order_mark(text));
  std::vector<PrintedGrid> grids = GridReader(plain, puzzle).read(job);
  const auto has_marks = [](const PrintedGrid& grid) { return grid.on.population() > 0; };
  if (kind_of(puzzle) == Kind::beams && is_among('\x1b', text) && std::ranges::none_of(grids, has_marks))
    throw Error("only colours tell the energized tiles here, and they are skipped; print # for those tiles");
  return grids;
}

}  // namespace gridlight::check
