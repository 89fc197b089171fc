#include "formats/rows.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/limits.hpp"
#include "formats/characters.hpp"

namespace gridlight::formats {
namespace {

/// Gathers the rows of one alphabet. Only at the end is it known whether "101" or "---" is a row or a title,
/// so there is one for symbols and one for digits.
class Collector {
 public:
  FoundRows found;
  std::size_t whole_cells = 0;  ///< in rows that hold nothing else

  void add(const Fragment& fragment, std::size_t cells, std::size_t visible) {
    if (!makes_row(cells, visible)) return add_other(fragment);
    if (cells == visible) whole_cells += cells;
    found.rows.push_back({fragment, visible, std::exchange(gap_, {})});
    found.below = {};
    found.skipped_below = false;
    checked_size(1, std::ssize(found.rows), max_lights);
  }

 private:
  void add_other(const Fragment& fragment) {
    if (found.rows.empty()) {
      found.above = fragment.text;
      found.skipped_above |= !fragment.line.empty();
      return;
    }
    if (!gap_) gap_ = found.below = fragment.text;
    found.skipped_below |= !fragment.line.empty();
  }

  std::optional<std::string_view> gap_;
};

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

bool are_most_spaced(const std::vector<Row>& rows, const Job& job) {
  const auto spaced = std::ranges::count_if(rows, [&](const Row& row) {
    job.check();
    return is_spaced(row.text);
  });
  return 2 * spaced >= std::ssize(rows);
}

}  // namespace

FoundRows find_rows(std::string_view text, const Job& job) {
  Collector symbols;
  Collector bits;
  bits.found.bits = true;
  const std::string_view unclosed = each_fragment(text, job, [&](const Fragment& fragment) {
    job.check();
    const std::size_t symbol_count = count_of(fragment.text, is_symbol);
    const bool is_bare = symbol_count == fragment.text.size();
    const std::size_t visible = is_bare ? symbol_count : count_visible(fragment.text);
    symbols.add(fragment, symbol_count, visible);
    bits.add(fragment, is_bare ? 0 : count_of(fragment.text, is_bit), visible);
  });

  const bool are_bits = symbols.found.rows.empty() || bits.whole_cells > symbols.whole_cells;
  FoundRows found = std::move((are_bits ? bits : symbols).found);
  if (found.rows.empty()) return found;

  constexpr std::size_t side_of_a_grid = 3;
  const Collector& other = are_bits ? symbols : bits;
  if (other.found.rows.size() >= side_of_a_grid && other.whole_cells >= side_of_a_grid * side_of_a_grid)
    found.other_grid = other.found.rows.front().text;

  const std::string_view tail(found.rows.back().text.end(), text.end());
  // After bare rows, a lone quote is more likely the end of a string whose start was not copied.
  const bool may_hold_rows =
      !unclosed.empty() && (unclosed.begin() < tail.begin() || found.rows.back().is_wrapped());
  if (may_hold_rows && trim(tail, " \t\r\n,+\"'`[]{}()\\nr").empty()) found.unclosed = unclosed;

  found.spaced = are_most_spaced(found.rows, job);
  undo_doubling(found, job);
  return found;
}

std::optional<std::size_t> count_backslash_pairs(std::string_view row) {
  std::size_t pairs = 0;
  for (std::size_t at = 0; (at = row.find('\\', at)) != std::string_view::npos; at += 2, ++pairs)
    if (at + 1 == row.size() || row[at + 1] != '\\') return std::nullopt;
  return pairs;
}

std::size_t commonest_width(const std::vector<Row>& rows) {
  std::map<std::size_t, int> counts;
  for (const Row& row : rows) ++counts[row.width];
  return std::ranges::max(rows, {}, [&](const Row& row) { return counts[row.width]; }).width;
}

}  // namespace gridlight::formats
