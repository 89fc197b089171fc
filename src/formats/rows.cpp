#include "formats/rows.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "base/limits.hpp"
#include "formats/characters.hpp"
#include "formats/limits.hpp"

namespace gridlight::formats {
namespace {

constexpr std::size_t side_of_a_grid = 3;
/// More than a title, or the code round one grid, takes.
constexpr std::size_t letters_of_a_program = 120;

/// Gathers the rows of one alphabet. Only at the end is it known whether "101" or "---" is a row or a title,
/// so there is one for symbols and one for digits.
struct Collector {
  FoundRows found;
  std::optional<std::string_view> above = std::string_view();
  std::size_t row_bytes = 0;

  void add(const Fragment& fragment, std::size_t cells, std::size_t visible) {
    std::vector<Row>& rows = found.rows;
    if (makes_row(cells, visible)) {
      rows.push_back({fragment, visible, cells == visible, std::exchange(above, {})});
      row_bytes += fragment.text.size();
      checked_size(1, std::ssize(rows), max_lights);
      return;
    }
    if (!above) rows.back().below = fragment.text;
    above = fragment.text;
    found.has_words |= !fragment.text.empty();
  }

  std::size_t letters_beside_rows(std::string_view text) const {
    static constexpr ByteSet is_small_letter = ByteSet::from_to('a', 'z');
    std::size_t letters = 0;
    auto from = text.begin();
    for (const Row& row : found.rows) {
      if (from < row.line.begin()) letters += count_of({from, row.line.begin()}, is_small_letter);
      from = row.line.end();
    }
    return letters + count_of({from, text.end()}, is_small_letter);
  }

  /// Other text holds a few cells too: a ruled line, or in a program the likes of `'#'` and `(0, 1)`. They
  /// are no rows, unless they are as wide as the grid.
  void drop_scraps(std::string_view text) {
    const bool is_program = letters_beside_rows(text) > letters_of_a_program;
    std::vector<std::span<const Row>> blocks;
    const auto ends_block = [](const Row& row) { return row.below.has_value(); };
    for (auto first = found.rows.cbegin(); first != found.rows.cend(); first += std::ssize(blocks.back()))
      blocks.emplace_back(first, std::find_if(first, found.rows.cend(), ends_block) + 1);
    const auto is_scrap = [&](std::span<const Row> block) {
      if (block.size() == 1 && block[0].repeats_one_cell()) return found.has_words;
      return is_program && block.size() * block[0].width < side_of_a_grid * side_of_a_grid &&
             std::ranges::all_of(block, &Row::is_wrapped);
    };
    if (std::ranges::none_of(blocks, is_scrap)) return;

    const auto grid = std::ranges::find_if_not(blocks, is_scrap);
    std::vector<Row> kept;
    for (const auto block : blocks)
      if (!is_scrap(block) || (grid != blocks.end() && block[0].width == grid->front().width))
        kept.insert(kept.end(), block.begin(), block.end());
    found.rows = std::move(kept);
  }

  std::size_t whole_cells() const {
    std::size_t cells = 0;
    for (const Row& row : found.rows) cells += row.is_whole ? row.width : 0;
    return cells;
  }
};

/// The rows of the alphabet that has more cells. `bar` is taken off each fragment that starts with it.
FoundRows collect_rows(std::string_view text, std::string_view margin, std::string_view bar, const Job& job) {
  Collector symbols;
  Collector bits;
  bits.found.bits = true;
  const auto check_other_text = [&](std::size_t bytes_read) {
    const std::size_t row_bytes = symbols.row_bytes + bits.row_bytes;
    if (bytes_read > row_bytes + max_other_bytes)
      throw row_bytes > 0 ? too_much_other_text() : Error("there is no grid within the limit of 16 MiB");
  };
  const std::string_view unclosed = each_fragment(text, margin, job, [&](Fragment fragment) {
    job.check();
    // The strings of the languages that have margin bars are raw.
    if (!bar.empty() && take_prefix(fragment.text, bar)) fragment.escaped = false;
    const std::size_t symbol_count = count_of(fragment.text, is_symbol);
    const bool is_bare = symbol_count == fragment.text.size();
    const std::size_t visible = is_bare ? symbol_count : count_visible(fragment.text);
    symbols.add(fragment, symbol_count, visible);
    bits.add(fragment, is_bare ? 0 : count_of(fragment.text, is_bit), visible);
    check_other_text(fragment.text.data() - text.data());
  });
  check_other_text(text.size());

  for (Collector* collector : {&symbols, &bits}) {
    collector->add({}, 0, 0);  // the end is like a blank line
    // In a text that is cut off, what stands alone may be the start of a row.
    if (unclosed.empty()) collector->drop_scraps(text);
  }
  const bool are_bits = symbols.found.rows.empty() || bits.whole_cells() > symbols.whole_cells();
  FoundRows found = std::move((are_bits ? bits : symbols).found);
  const Collector& other = are_bits ? symbols : bits;
  if (other.found.rows.size() >= side_of_a_grid && other.whole_cells() >= side_of_a_grid * side_of_a_grid)
    found.other_grid = other.found.rows.front().text;
  found.margin = margin.empty() ? bar : margin;
  found.unclosed = unclosed;
  return found;
}

/// The words that all rows start with, each ended by a blank: as few as it takes to leave only cells.
std::string_view shared_margin(const std::vector<Row>& rows) {
  std::vector<const Row*> grid;
  for (const Row& row : rows)
    if (!row.stands_alone()) grid.push_back(&row);
  if (grid.empty() || grid.front()->line.data() == grid.back()->line.data()) return {};
  const Row& widest = *std::ranges::max(grid, {}, &Row::width);
  const std::string_view longest(widest.line.begin(), widest.text.end());
  const auto is_only_cells = [](std::string_view row) {
    return consists_of(row, is_symbol) || consists_of(row, is_bit) ||
           (is_spaced(row) && (is_symbol(row.front()) || is_bit(row.front())));
  };
  std::string_view margin;
  while (!is_only_cells(longest.substr(margin.size()))) {
    const std::string_view longer = longest.substr(0, longest.find_first_of(" \t", margin.size()) + 1);
    const auto has_it = [&](const Row* row) {
      return row->line.starts_with(longer) || row->line == trim(longer);
    };
    // A dot is rather a cell, and the others are code.
    if (longer.empty() || holds(longer, ByteSet(".\"'`[{(=")) || !std::ranges::all_of(grid, has_it)) break;
    margin = longer;
  }
  return margin;
}

/// The character that Kotlin's trimMargin() or Scala's stripMargin, right after the rows, takes off them.
std::string_view margin_bar(std::string_view tail) {
  constexpr std::size_t nearby = 100;
  const std::size_t at =
      std::min(tail.substr(0, nearby).find("trimMargin"), tail.substr(0, nearby).find("stripMargin"));
  if (at == std::string_view::npos) return {};
  tail.remove_prefix(tail.find('n', at) + 1);
  return tail.size() > 2 && tail[0] == '(' && is_quote(tail[1]) ? tail.substr(2, 1) : "|";
}

std::size_t commonest_width(const std::vector<Row>& rows) {
  if (2 * std::ranges::count(rows, rows[0].width, &Row::width) > std::ssize(rows)) return rows[0].width;
  std::map<std::size_t, int> counts;
  for (const Row& row : rows) ++counts[row.width];
  return std::ranges::max(rows, {}, [&](const Row& row) { return counts[row.width]; }).width;
}

std::ptrdiff_t count_ragged(const std::vector<Row>& rows) {
  return std::ssize(rows) - std::ranges::count(rows, commonest_width(rows), &Row::width);
}

/// Real floors hold `\\` too, so outside ordinary quotes only unequal rows show that they were doubled. Where
/// the rows are unequal either way, the better fit decides which of them the error names.
void undo_doubling(FoundRows& found, const Job& job) {
  const bool expected = found.spaced || std::ranges::all_of(found.rows, &Row::escaped);
  const std::ptrdiff_t ragged = count_ragged(found.rows);
  if (!expected && ragged == 0) return;
  std::vector<Row> halved = found.rows;
  bool has_pairs = false;
  for (Row& row : halved) {
    job.check();
    const auto pairs = count_backslash_pairs(row.text);
    if (!pairs) return;
    row.width -= *pairs;
    has_pairs |= *pairs > 0;
  }
  found.halved = has_pairs && (found.spaced || count_ragged(halved) < ragged + (expected ? 1 : 0));
  if (found.halved) found.rows = std::move(halved);
}

}  // namespace

FoundRows find_rows(std::string_view text, const Job& job) {
  FoundRows found = collect_rows(text, {}, {}, job);
  if (found.rows.empty()) return found;
  const auto tail = [&] { return std::string_view(found.rows.back().text.end(), text.end()); };
  const std::string_view margin = shared_margin(found.rows);
  const std::string_view bar = margin_bar(tail());
  if (!margin.empty() || !bar.empty()) found = collect_rows(text, margin, bar, job.quiet());
  if (found.rows.empty()) return found;

  // Whether a backslash after a backtick hides the end of the line depends on the language.
  std::vector<Row>& rows = found.rows;
  if (rows.size() > 1 && rows[0].text == "\\" && rows[0].is_wrapped() && rows[1].in_long_string &&
      rows[1].width > 2)
    rows.erase(rows.begin());

  // After bare rows, a lone quote is more likely the end of a string whose start was not copied.
  const bool may_hold_rows = !found.unclosed.empty() && (found.unclosed.data() < tail().data() ||
                                                         rows.back().text.data() != rows.back().line.data());
  if (!may_hold_rows || !trim(tail(), " \t\r\n,+\"'`[]{}()\\nr").empty()) found.unclosed = {};

  const auto broken = std::ranges::find_if(rows, [](const Row& row) { return row.below.has_value(); });
  if (broken < rows.end() - 1) found.gap = broken->below;
  found.spaced = 2 * std::ranges::count_if(rows, is_spaced, &Row::text) >= std::ssize(rows);
  undo_doubling(found, job);
  found.width = commonest_width(rows);
  return found;
}

std::optional<std::size_t> count_backslash_pairs(std::string_view row) {
  std::size_t pairs = 0;
  for (std::size_t at = 0; (at = row.find('\\', at)) != std::string_view::npos; at += 2, ++pairs)
    if (at + 1 == row.size() || row[at + 1] != '\\') return std::nullopt;
  return pairs;
}

}  // namespace gridlight::formats
