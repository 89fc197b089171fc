#include "formats/rows.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "formats/clean_grid.hpp"

namespace gridlight::formats {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view quotes = "\"'`";
constexpr std::string_view opening = "[{(";
constexpr std::string_view closing = "]})";
constexpr std::string_view punctuation = " \t,;[]{}()";

std::size_t count_of(std::string_view text, auto is_wanted) {
  return static_cast<std::size_t>(std::ranges::count_if(text, is_wanted));
}

/// A line is a row if at least half of its visible characters are cells.
bool is_row_of(std::string_view text, auto is_cell) {
  const std::size_t cells = count_of(text, is_cell);
  return cells > 0 &&
         2 * cells >= count_of(text, [](char c) { return !is_separator(c) && !continues_character(c); });
}

constexpr auto is_plain_cell = [](char c) { return is_symbol(c); };
constexpr auto is_any_cell = [](char c) { return is_symbol(c) || is_bit(c); };

/// Whether cells follow a closing quote or bracket, which then is damage and no code.
bool is_more_cells(std::string_view rest) {
  rest = trim(rest, " \t,;[]{}()\"'`");
  return rest.size() > 1 && rest != "//" && std::ranges::all_of(rest, is_any_cell);
}

bool is_spaced(std::string_view text) {
  bool separated = false;
  for (std::size_t i = 1; i < text.size(); ++i) {
    separated |= is_separator(text[i]);
    const bool adjoins =
        !is_separator(text[i - 1]) && !is_separator(text[i]) && !continues_character(text[i]);
    if (adjoins && text.substr(i - 1, 2) != "\\\\") return false;
  }
  return separated;
}

struct Literal {
  std::string_view text;
  bool escaped;
};

class RowFinder {
 public:
  void add_line(std::string_view line) {
    const std::size_t before = pieces_;
    line_ = trim(line);
    if (count_of(line_, is_any_cell) == line_.size()) {
      add_piece(line_, in_escaped_block_);
    } else {
      add_code(without_assignment(line_));
    }
    if (pieces_ == before) add_other(line_);
  }

  FoundRows finish() && {
    std::size_t symbols = 0;
    std::size_t bits = 0;
    for (const Row& row : found_.rows) {
      symbols += count_of(row.text, is_plain_cell);
      bits += count_of(row.text, [](char c) { return is_bit(c); });
    }
    found_.bits = bits > symbols;

    // Only now is it known whether "2015" or "-----" is a row or a title.
    const auto is_row = [&](const Row& row) {
      return found_.bits ? is_row_of(row.text, is_bit) : is_row_of(row.text, is_plain_cell);
    };
    auto& rows = found_.rows;
    for (; !rows.empty() && !is_row(rows.back()); rows.pop_back()) {
      found_.below = rows.back().text;
      found_.skipped_below = true;
    }
    if (const auto first = std::ranges::find_if(rows, is_row); first != rows.begin()) {
      found_.above = std::prev(first)->text;
      found_.skipped_above = true;
      rows.erase(rows.begin(), first);
    }
    if (!rows.empty()) rows.front().gap.reset();
    return std::move(found_);
  }

 private:
  static std::string_view without_assignment(std::string_view line) {
    const std::size_t sign = line.substr(0, line.find_first_of(quotes)).find('=');
    const bool assigns = sign != nowhere && (is_letter(line[0]) || is_among(line[0], "_$@")) &&
                         !is_row_of(line.substr(0, sign), is_plain_cell);
    return assigns ? line.substr(sign + 1) : line;
  }

  /// Splits `[1, 0], [0, 1]` into its lists.
  void add_code(std::string_view code) {
    for (std::size_t end = code.find_first_of(closing); end != nowhere;
         end = code.find_first_of(closing, end + 1)) {
      const std::size_t next = code.find_first_not_of(" \t,", end + 1);
      if (next == nowhere || !is_among(code[next], opening)) continue;
      add_list(code.substr(0, end));
      code.remove_prefix(next);
      end = 0;
    }
    add_list(code);
  }

  void add_list(std::string_view code) {
    if (code.find_first_of(quotes) != nowhere) return add_quoted(code);
    // The cells of `array([1, 0, 1])  // first row`.
    const std::size_t end = std::min(code.find_first_of(closing), code.size());
    const std::size_t start = code.substr(0, end).find_last_of(opening);
    if (start != nowhere && !is_row_of(code.substr(0, start), is_any_cell) &&
        !is_more_cells(code.substr(end))) {
      const std::string_view inside = trim(code.substr(start, end - start), punctuation);
      if (is_spaced(inside)) code = inside;
    }
    add_piece(trim(code, punctuation), in_escaped_block_);
  }

  void add_quoted(std::string_view code) {
    const std::size_t first_quote = code.find_first_of(quotes);
    const std::string_view before = trim(code.substr(0, first_quote), punctuation);
    if (is_row_of(before, is_any_cell) && !before.ends_with("r#")) {
      // Either the last row of a string that spans lines, or a row with a quote in it.
      const bool closes = in_block_ && !is_more_cells(code.substr(first_quote));
      add_piece(closes ? before : trim(code), in_escaped_block_);
      in_block_ = in_escaped_block_ = false;
      return;
    }

    std::vector<Literal> literals;
    std::string_view rest = code;
    for (std::size_t at = first_quote; at != nowhere; at = rest.find_first_of(quotes)) {
      const bool tripled = rest.substr(at, 3) == std::string(3, rest[at]);
      const std::string_view quote = rest.substr(at, tripled ? 3 : 1);
      const bool raw = quote[0] == '`' || (at > 0 && is_among(rest[at - 1], "rR#@"));
      rest.remove_prefix(at + quote.size());
      const std::size_t end = rest.find(quote);
      if (end == nowhere) {
        // An apostrophe in a title opens nothing.
        if (quote == "'") return add_piece(trim(code), false);
        in_block_ = !in_block_ || !literals.empty() || rest.find_first_of(".#/\\|-") == 0;
        in_escaped_block_ = in_block_ && !raw;
        // A lone backslash after the opening quote only hides the line end.
        if (in_block_ && trim(rest) != "\\") literals.push_back({rest, !raw});
        rest = {};
        break;
      }
      literals.push_back({rest.substr(0, end), !raw});
      rest.remove_prefix(end + quote.size());
    }
    if (is_more_cells(rest)) return add_piece(trim(code), false);
    add_literals(literals);
  }

  void add_literals(const std::vector<Literal>& literals) {
    const auto is_one_cell = [](const Literal& literal) {
      return literal.text.size() == 1 || literal.text == "\\\\";
    };
    if (literals.size() > 1 && std::ranges::all_of(literals, is_one_cell))
      return add_piece({literals.front().text.begin(), literals.back().text.end()}, literals.front().escaped);
    for (auto [text, escaped] : literals) {
      for (const std::string_view line_end : {"\\n", "\\r"})
        if (escaped && text.ends_with(line_end)) text.remove_suffix(line_end.size());
      add_piece(trim(text, punctuation), escaped);
    }
  }

  void add_piece(std::string_view text, bool escaped) {
    if (text.empty()) return;
    ++pieces_;
    if (!is_row_of(text, is_any_cell)) return add_other(text);
    found_.rows.push_back(
        {text, is_spaced(text), escaped, text.size() < line_.size(), std::exchange(gap_, {})});
    found_.below = {};
    found_.skipped_below = false;
    // A few more than the limit, which may turn out to be titles.
    if (found_.rows.size() > max_side + 16) checked_size(1, std::ssize(found_.rows), max_lights);
  }

  void add_other(std::string_view text) {
    const bool is_above = found_.rows.empty();
    if (is_above) found_.above = text;
    if (!is_above && !gap_) found_.below = text;
    if (!gap_) gap_ = text;
    (is_above ? found_.skipped_above : found_.skipped_below) |= !text.empty();
  }

  FoundRows found_;
  std::string_view line_;
  std::optional<std::string_view> gap_;
  std::size_t pieces_ = 0;
  bool in_block_ = false;  ///< inside a string that spans lines
  bool in_escaped_block_ = false;
};

}  // namespace

FoundRows find_rows(std::string_view text, const Job& job) {
  RowFinder finder;
  for (std::string_view rest = text; !rest.empty();) {
    job.report(text.size() - rest.size(), text.size());
    finder.add_line(take_line(rest));
  }
  return std::move(finder).finish();
}

}  // namespace gridlight::formats
