#include "formats/fragments.hpp"

#include <optional>
#include <utility>

#include "formats/characters.hpp"
#include "formats/lines.hpp"

namespace gridlight::formats {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view punctuation = " \t\r\n,;[]{}()";
constexpr std::string_view fence = "```";

bool looks_like_row(std::string_view text) {
  text = trim(text, punctuation);
  return makes_row(count_of(text, is_symbol) + count_of(text, is_bit), count_visible(text));
}

/// Whether cells follow a closing quote or bracket, which then is damage and no code.
bool is_more_cells(std::string_view rest) {
  rest = trim(rest, " \t,;[]{}()\"'`");
  return rest.size() > 1 && rest != "//" && rest != "##" && consists_of(rest, is_symbol);
}

/// Whether code ends like `r`, `r#` or `@`, after which a backslash in quotes stands for itself.
bool marks_raw_string(std::string_view code) {
  code = code.substr(0, code.find_last_not_of('#') + 1);
  return !code.empty() && is_among(code.back(), "rR@");
}

/// The bracket that comes next if only the way from one list to another lies before it, as in `], vec![`.
char next_in_same_list(auto first, auto last) {
  first = std::find_if_not(first, last, [](char c) { return is_letter(c) || is_among(c, " \t\r\n,!"); });
  return first == last ? '\0' : *first;
}

/// A formatter breaks the inner lists of a long table over several lines. If one starts on `line`, returns
/// the index in `text` of its closing bracket.
std::optional<std::size_t> end_of_broken_list(std::string_view text, std::string_view line) {
  if (!holds(line, is_opener)) return std::nullopt;
  const auto last = std::find_if(line.rbegin(), line.rend(), is_bracket);
  if (!is_opener(*last)) return std::nullopt;
  const auto start = static_cast<std::size_t>(last.base() - text.begin());
  const std::string_view cells = text.substr(start, index_of(text.substr(start), is_bracket));
  const std::size_t end = start + cells.size();
  if (end == text.size() || !is_spaced(cells) || !looks_like_row(cells)) return std::nullopt;
  const char before = next_in_same_list(std::next(last), text.rend());
  const char after = next_in_same_list(text.begin() + end + 1, text.end());
  const bool is_only_row = before == '[' && *last == '[' && is_among(',', cells);
  return before == text[end] || after == *last || is_only_row ? std::optional(end) : std::nullopt;
}

class Splitter {
 public:
  explicit Splitter(const std::function<void(const Fragment&)>& visit) : visit_(visit) {}

  bool is_in_string() const { return !open_quote_.empty(); }

  void add_line(std::string_view line, bool is_bare) {
    line_ = line;
    line_is_visited_ = false;
    if (is_bare) {
      emit(line, is_in_string() && open_is_escaped_);
    } else if (is_in_string()) {
      continue_string(line);
    } else if (line.starts_with(fence) && !looks_like_row(trim(line, "`"))) {
      open_fence_ = open_fence_.empty() ? line : std::string_view();
    } else if (!add_strings(line) && !add_lists(line)) {
      emit(trim(line, punctuation), false);
    }
    if (!line_is_visited_) emit(line.substr(0, 0), false);
  }

  std::string_view unclosed() const {
    return !open_fence_.empty() ? open_fence_ : depth_ > 0 ? outer_bracket_ : open_quote_;
  }

 private:
  void emit(std::string_view text, bool escaped) {
    line_is_visited_ = true;
    visit_({text, line_, escaped});
  }

  void count_brackets(std::string_view code) {
    for (std::size_t at = 0; (at += index_of(code.substr(at), is_bracket)) < code.size(); ++at) {
      if (depth_ == 0) outer_bracket_ = code.substr(at);
      depth_ = is_opener(code[at]) ? depth_ + 1 : std::max<std::size_t>(depth_, 1) - 1;
    }
  }

  /// Adds what the innermost brackets hold. False if they are part of a title or of a damaged row.
  bool add_lists(std::string_view code) {
    count_brackets(code);
    // The brackets of `int grid[10][10] =` hold no cells.
    if (const std::size_t sign = code.find('='); sign != nowhere && is_letter(code.front()))
      code.remove_prefix(sign + 1);
    const std::size_t first = index_of(code, is_opener);
    if (first == code.size()) return false;
    const std::string_view before = code.substr(0, first);
    const bool is_aside = before.ends_with(' ') && code[first] == '(' && holds(before, is_letter);
    if (is_aside || looks_like_row(before) || is_more_cells(code.substr(code.find_last_of("]})") + 1)))
      return false;

    for (code.remove_prefix(first); !code.empty();) {
      const std::string_view inside = code.substr(1, index_of(code.substr(1), is_bracket));
      const bool opens = is_opener(code.front());
      code.remove_prefix(1 + inside.size());
      if (!opens && holds(inside, is_one_of<'#', '/'>)) break;  // a comment
      if (opens && (code.empty() || !is_opener(code.front()) || looks_like_row(inside)))
        if (const auto cells = trim(inside, punctuation); !cells.empty()) emit(cells, false);
    }
    return true;
  }

  /// Code beside strings holds rows only as the value of a key: `"grid": [[1, 0], [0, 1]]`.
  void add_code_beside_string(std::string_view code) {
    if (!trim(code).starts_with(':')) return count_brackets(code);
    add_lists(code);
  }

  /// Adds the inside of a string, in which `\n` ends a row.
  void add_string(std::string_view inside, bool escaped) {
    bool is_first = true;
    for (std::size_t at = 0; escaped && (at = inside.find('n', at)) != nowhere;) {
      std::string_view row = inside.substr(0, at++);
      const std::size_t backslashes = row.size() - (row.find_last_not_of('\\') + 1);
      if (backslashes % 2 == 0) continue;
      row.remove_suffix(row.ends_with("\\r\\") ? 3 : 1);
      if (!std::exchange(is_first, false) || !row.empty()) emit(trim(row, punctuation), true);
      inside.remove_prefix(std::exchange(at, 0));
    }
    // A lone backslash only hides the end of the line.
    inside = trim(inside, punctuation);
    if (!inside.empty() && !(escaped && is_in_string() && inside == "\\")) emit(inside, escaped);
  }

  void continue_string(std::string_view line) {
    const std::size_t end = line.find(open_quote_);
    if (end == nowhere) return add_string(line, open_is_escaped_);
    const std::string_view after = line.substr(end + open_quote_.size());
    if (is_more_cells(after)) return emit(line, open_is_escaped_);
    open_quote_ = {};
    add_string(line.substr(0, end), open_is_escaped_);
    count_brackets(after);
  }

  /// Starts a string that goes on in the next line, unless the quote is an apostrophe or the like.
  bool open_string(std::string_view code, std::string_view quote, std::string_view inside) {
    const bool is_apostrophe =
        quote == "'" && ((!code.empty() && is_letter(code.back())) || holds(inside, is_quote));
    const bool is_plausible = inside.empty() || inside.ends_with('(') || looks_like_row(inside) ||
                              (quote == "\"" && inside.ends_with('\\'));
    if (quote.size() == 1 && (is_apostrophe || !is_plausible)) return false;
    count_brackets(code);
    open_quote_ = quote;
    // Only a shell lets single quotes span lines, and there they are raw.
    open_is_escaped_ = quote != "'" && quote.front() != '`' && !marks_raw_string(code);
    add_string(inside, open_is_escaped_);
    return true;
  }

  static std::string_view quote_at(std::string_view line, std::size_t at) {
    return line.substr(at, line.substr(at, 3) == std::string(3, line[at]) ? 3 : 1);
  }

  /// A quote among cells: the end of a fence or of a string whose start was not copied, or else damage.
  bool add_row_with_quote(std::string_view line, std::size_t first_quote) {
    const std::string_view before = line.substr(0, first_quote);
    const bool follows_cells = looks_like_row(before) && !marks_raw_string(before) && !is_among(':', before);
    const std::size_t last_quote = line.find_last_of("\"'`");
    const bool precedes_cells = is_more_cells(line.substr(last_quote + 1));
    if (follows_cells && !precedes_cells && quote_at(line, first_quote).size() == 3) {
      open_fence_ = {};
      emit(trim(before), false);
      return true;
    }
    const bool is_damaged =
        follows_cells || (precedes_cells && std::ranges::count(line, line[last_quote]) % 2 == 0);
    if (is_damaged) emit(line, false);
    return is_damaged;
  }

  /// False if the line holds no string.
  bool add_strings(std::string_view line) {
    std::size_t at = index_of(line, is_quote);
    if (at == line.size()) return false;
    if (add_row_with_quote(line, at)) return true;

    std::string_view rest = line;
    Fragment cells;  // strings of one character in a list are one row: ['#', '.']
    const auto end_cells = [&] {
      if (!cells.text.empty()) emit(std::exchange(cells.text, {}), cells.escaped);
    };
    for (; at < rest.size(); at += index_of(rest.substr(at), is_quote)) {
      const std::string_view code = rest.substr(0, at);
      const std::string_view quote = quote_at(rest, at);
      at += quote.size();
      const std::size_t end = rest.find(quote, at);
      if (end == nowhere) {
        end_cells();
        if (open_string(code, quote, rest.substr(at))) return true;
        continue;
      }
      const std::string_view inside = rest.substr(at, end - at);
      const bool escaped = quote.front() != '`' && !marks_raw_string(code);
      const bool is_one_cell =
          inside == "\\\\" || (inside.size() <= 4 && count_visible(inside) == 1 &&
                               count_characters(inside) == 1 && !holds(inside, is_bracket));
      if (!is_one_cell || holds(code, is_bracket)) end_cells();
      add_code_beside_string(code);
      if (is_one_cell) {
        cells = {{cells.text.empty() ? inside.begin() : cells.text.begin(), inside.end()}, line_, escaped};
      } else if (inside.empty() && !code.ends_with('(')) {
        emit(inside, false);
      } else {
        add_string(inside, escaped);
      }
      rest.remove_prefix(end + quote.size());
      at = 0;
    }
    end_cells();
    if (rest.size() == line.size()) return false;
    add_code_beside_string(rest);
    return true;
  }

  const std::function<void(const Fragment&)>& visit_;
  std::string_view line_;
  bool line_is_visited_ = false;
  std::string_view open_quote_;  ///< of a string that spans lines
  bool open_is_escaped_ = false;
  std::string_view open_fence_;
  std::string_view outer_bracket_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string_view each_fragment(std::string_view text, const Job& job,
                               const std::function<void(const Fragment&)>& visit) {
  Splitter splitter(visit);
  for (Lines lines(text, job); lines;) {
    std::string_view line = lines.take();
    const bool is_bare = consists_of(line, is_symbol) || consists_of(line, is_bit);
    while (!is_bare && !splitter.is_in_string()) {
      const auto end = end_of_broken_list(text, line);
      if (!end) break;
      while (lines.rest().begin() <= text.begin() + *end) line = {line.begin(), lines.take().end()};
    }
    splitter.add_line(line, is_bare);
  }
  return splitter.unclosed();
}

}  // namespace gridlight::formats
