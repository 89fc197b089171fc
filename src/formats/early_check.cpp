#include "formats/early_check.hpp"

#include "base/limits.hpp"
#include "formats/characters.hpp"
#include "formats/clean_grid.hpp"
#include "formats/detect.hpp"
#include "formats/limits.hpp"
#include "formats/pattern.hpp"
#include "formats/plain_grid.hpp"
#include "formats/rows.hpp"

namespace gridlight::formats {
namespace {

/// Doubled backslashes can make a row twice as long as its floor is wide.
constexpr std::size_t longest_bare_row = 2 * max_side + 2;

void check_rows_like(std::string_view row, std::size_t count, std::optional<Kind> kind) {
  const std::size_t least_width = count_visible(row) - count_backslash_pairs(row).value_or(0);
  if (!kind) kind = kind_of_first_symbol(row);
  checked_size(static_cast<std::int64_t>(least_width), static_cast<std::int64_t>(count),
               max_cells(kind.value_or(Kind::lights)));
}

/// Reads one byte of each row, so that a clean file does not pay for being checked. False if the text does
/// not end in bare rows.
bool check_bare_rows(std::string_view start, std::optional<Kind> kind) {
  const std::string_view tail = start.substr(start.size() - std::min(start.size(), 3 * longest_bare_row));
  const std::string_view unfinished(std::find_if_not(tail.rbegin(), tail.rend(), is_symbol).base(),
                                    tail.end());
  if (unfinished.size() > longest_bare_row) check_rows_like(unfinished, 1, kind);

  // The rows so far are the last whole line and those like it above.
  const std::size_t end = start.size() - unfinished.size();
  if (end < 2 || start[end - 1] != '\n') return false;
  const std::size_t stride = end - 1 - start.rfind('\n', end - 2);
  const std::string_view row = trim(start.substr(end - stride, stride), " \t\r\n");
  if (row.empty() || !consists_of(row, is_symbol)) return false;
  const auto indent = static_cast<std::size_t>(row.data() - &start[end - stride]);
  std::size_t rows = 0;
  for (std::size_t at = end; at >= stride && start[at - 1] == '\n' && is_symbol(start[at - stride + indent]);
       at -= stride)
    ++rows;
  check_rows_like(row, rows, kind);
  return rows * stride > start.size() / 2;
}

void check_by_parsing(std::string_view start, std::optional<Kind> kind, const Job& job) {
  start = without_byte_order_mark(start);
  const Format format = detect_format(start, job);
  if (format == Format::plain) {
    // The last row may be unfinished, so the one before stands for all.
    const std::vector<Row> rows = find_rows(start, job).rows;
    if (!rows.empty())
      check_rows_like(rows[rows.size() - std::min<std::size_t>(rows.size(), 2)].text, rows.size(), kind);
    return;
  }
  // Half a line can look damaged, except among the runs of an RLE. One that has no end in sight is judged as
  // it is.
  const std::size_t end = start.find_last_of(format == Format::rle ? "\r\n$" : "\r\n") + 1;
  const std::string_view lines = start.size() - end > max_white_bytes ? start : start.substr(0, end);
  try {
    Pattern pattern = parse_pattern(format, lines, job);
    // Only an RLE has its rule for good before its cells; in the others a later line may replace it.
    if (format != Format::rle) pattern.rule = {};
    const Extent box = measure_pattern(pattern, lines, job);
    // A bounded grid is measured by its rule alone, but its runs may be endless too.
    const bool outgrows_box = std::ssize(lines) > 2 * (box.right - box.left) * (box.bottom - box.top);
    if (is_among(':', pattern.rule) && outgrows_box) pattern.each_run(ignore_cells, job);
  } catch (const CutOff&) {
    // As it must be: the rest is still to come.
  }
}

}  // namespace

EarlyCheck make_early_check(std::optional<Kind> kind, const Job& job) {
  return [kind, job = job.quiet(), next_parse = std::size_t{0}](std::string_view start) mutable {
    constexpr std::size_t head_bytes = 4096;
    // From here on, reading up to the limit on text is quicker than another pass.
    constexpr std::size_t last_parse = max_text_bytes / 4;
    if (is_among('\0', start.substr(0, head_bytes))) require_text(start, job);
    if (check_bare_rows(start, kind) || start.size() < next_parse || start.size() > last_parse) return;
    // Seldom, so that all these passes together cost about as much as one over the whole text.
    next_parse = 4 * start.size();
    check_by_parsing(start, kind, job);
  };
}

}  // namespace gridlight::formats
