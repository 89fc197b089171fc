#include "formats/fragments.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "formats/characters.hpp"
#include "formats/lines.hpp"

namespace gridlight::formats {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view punctuation = " \t\r\n,;[]{}()";
constexpr std::string_view fence = "```";
constexpr ByteSet marks_raw_string("rR@#");
constexpr ByteSet is_cell = is_symbol.with("01");
constexpr ByteSet is_delimiter("\"'`[{(]})");

/// Lines that open or close a comment, and would count as rows for their symbols.
constexpr std::array<std::string_view, 9> block_marks = {"/*",   "/**", "*/",   "{-",  "-}",
                                                         "<!--", "-->", "--[[", "--]]"};

bool looks_like_row(std::string_view text) {
  text = trim(text, punctuation);
  return makes_row(count_of(text, is_cell), count_visible(text));
}

/// Whether code beside a quote or bracket is a row with a stray one in it, and no comment mark or operator.
bool is_rather_row(std::string_view code, bool starts_line) {
  constexpr std::size_t longest_mark = 3;
  if (code.size() > longest_mark && count_of(code, starts_line ? is_cell : is_symbol) > longest_mark)
    return looks_like_row(code);
  return starts_line && consists_of(code, is_symbol) && !trim(code, "#").empty() && code != "//" &&
         code != "--";
}

/// Whether the bracket at `line[at]` holds an index or an aside, as in `grid[10][10]` and `Input (10x10)`.
bool is_aside(std::string_view line, std::size_t at) {
  const auto is_of_word = [](char c) { return is_letter(c) || is_digit(c) || c == '+'; };
  if (line[at] == '(') return at > 1 && line[at - 1] == ' ' && is_of_word(line[at - 2]);
  const std::string_view after(std::find_if_not(line.begin() + at + 1, line.end(), is_of_word), line.end());
  const bool follows_name = at > 0 && (is_of_word(line[at - 1]) || line[at - 1] == ']');
  return after.starts_with("][") || (after.starts_with(']') && follows_name);
}

/// A formatter breaks the inner lists of a long table over several lines. If one starts on `line`, returns
/// the index in `text` of its closing bracket.
std::optional<std::size_t> end_of_broken_list(std::string_view text, std::string_view line) {
  const std::size_t last = holds(line, is_opener) ? line.find_last_of("[{(]})") : nowhere;
  if (last == nowhere || !is_opener(line[last])) return std::nullopt;
  const auto start = static_cast<std::size_t>(&line[last] - text.data());
  const std::string_view cells = text.substr(start + 1, index_of(text.substr(start + 1), is_bracket));
  const std::size_t end = start + 1 + cells.size();
  if (end == text.size() || !is_spaced(cells) || !looks_like_row(cells)) return std::nullopt;
  // It is an inner list if only the likes of `], vec![` lie between it and another.
  const auto next_bracket = [](auto from, auto to) {
    from = std::find_if_not(from, to, [](char c) { return is_letter(c) || is_among(c, " \t\r\n,!"); });
    return from == to ? '\0' : *from;
  };
  const char before = next_bracket(text.rend() - start, text.rend());
  const char after = next_bracket(text.begin() + end + 1, text.end());
  const bool is_only_row = before == '[' && text[start] == '[' && is_among(',', cells);
  return before == text[end] || after == text[start] || is_only_row ? std::optional(end) : std::nullopt;
}

struct Quote {
  std::string_view opener;  ///< empty for none
  std::string_view closer;
  bool escaped = false;
};

/// The quote with which `rest`, the end of a line, starts after `code`.
Quote quote_at(std::string_view code, std::string_view rest) {
  if (!is_quote(rest.front())) {
    // OCaml's {| |} and Haskell's [name| |]. A bare list such as {|, .} starts with a splitter.
    if (rest.starts_with("{|") && !rest.starts_with("{|,")) return {rest.substr(0, 2), "|}"};
    const std::size_t bar = std::find_if_not(rest.begin() + 1, rest.end(), is_letter) - rest.begin();
    const bool is_quasi_quote = rest.front() == '[' && bar > 1 && rest.substr(bar).starts_with('|');
    return is_quasi_quote ? Quote{rest.substr(0, bar + 1), "|]"} : Quote{};
  }
  const std::string_view quote =
      rest.substr(0, rest.size() > 2 && rest[1] == rest[0] && rest[2] == rest[0] ? 3 : 1);
  const std::string_view inside = rest.substr(quote.size());
  const bool is_raw = quote.front() == '`' || (!code.empty() && marks_raw_string(code.back()));
  if (quote.size() == 3 || is_among(quote.front(), inside)) return {quote, quote, !is_raw};
  // What does not close on its line may be an apostrophe or the like.
  if (quote == "'" && ((!code.empty() && is_letter(code.back())) || holds(inside, is_quote))) return {};
  if (!inside.empty() && !is_among(inside.back(), "(\\") && !looks_like_row(inside)) return {};
  // Only a shell lets single quotes span lines, and there they are raw.
  return {quote, quote, !is_raw && quote != "'"};
}

class Splitter {
 public:
  explicit Splitter(const std::function<void(const Fragment&)>& visit) : visit_(visit) {}

  bool is_in_string() const { return !quote_.opener.empty(); }

  void add_line(std::string_view line, bool is_bare) {
    line_ = line;
    line_is_visited_ = false;
    is_long_ = is_in_string();
    if (is_bare) return emit(line);
    line = is_long_ ? add_string(line) : without_marks(line);
    add_code(line, is_long_ ? Before::string : Before::nothing);
    if (!line_is_visited_) emit(line.substr(0, 0));
  }

  std::string_view unclosed() const {
    return !open_fence_.empty() ? open_fence_ : depth_ > 0 ? outer_bracket_ : quote_.opener;
  }

 private:
  /// What a stretch of code follows on its line.
  enum class Before { nothing, string, list_opener, other_bracket };

  void emit(std::string_view text) {
    end_cells();
    line_is_visited_ = true;
    visit_({text, line_, quote_.escaped, is_long_ && is_in_string()});
  }

  void end_cells() {
    if (cells_.text.empty()) return;
    line_is_visited_ = true;
    visit_(std::exchange(cells_, {}));
  }

  std::string_view without_marks(std::string_view line) {
    const bool opens = take_prefix(line, fence);
    const bool closes = line.ends_with(fence);
    if (opens != closes) open_fence_ = opens && open_fence_.empty() ? line_ : std::string_view();
    if (opens || closes) line = trim(line, "`");
    const bool names_language = opens && !looks_like_row(line);
    return names_language || std::ranges::count(block_marks, line) > 0 ? line.substr(0, 0) : line;
  }

  /// The code before the next quote or bracket. An apostrophe is only text, as is a bracket that closes
  /// nothing.
  std::pair<std::string_view, Quote> next_code(std::string_view rest) const {
    for (std::size_t at = 0; (at += index_of(rest.substr(at), is_delimiter)) < rest.size(); ++at) {
      const Quote quote = quote_at(rest.substr(0, at), rest.substr(at));
      if (!quote.opener.empty() || is_opener(rest[at]) || (depth_ > 0 && is_bracket(rest[at])))
        return {rest.substr(0, at), quote};
    }
    return {rest, {}};
  }

  /// Adds the strings and the innermost lists of `rest`, or all of it if it has neither.
  void add_code(std::string_view rest, Before before) {
    for (bool wants_lists = true; !rest.empty();) {
      const auto [code, quote] = next_code(rest);
      rest.remove_prefix(code.size());
      const bool opens_next = !quote.opener.empty() || (!rest.empty() && is_opener(rest.front()));
      // After a string, only the value of a key holds rows: `"grid": [[1, 0], [0, 1]]`.
      if (before == Before::string) wants_lists = code.starts_with(':') || code.starts_with(" :");
      const bool may_be_comment =
          code.size() > 2 && (before == Before::string || before == Before::other_bracket);
      if (may_be_comment && (code.find("// ") != nowhere || code.find(" # ") != nowhere)) break;
      const bool is_whole =
          !opens_next && (before == Before::nothing || (before == Before::list_opener && wants_lists));
      const bool is_wanted = is_whole || is_rather_row(code, before == Before::nothing);
      if (is_wanted && !trim(code, punctuation).empty()) emit(trim(code, punctuation));
      if (rest.empty()) break;
      before = quote.opener.empty() ? take_bracket(rest) : take_string(rest, quote, code);
    }
    end_cells();
  }

  Before take_bracket(std::string_view& rest) {
    end_cells();
    const bool opens = is_opener(rest.front());
    if (depth_ == 0) outer_bracket_ = rest;
    depth_ += opens ? 1 : -1;
    rest.remove_prefix(1);
    return opens && !is_aside(line_, rest.data() - line_.data() - 1) ? Before::list_opener
                                                                     : Before::other_bracket;
  }

  Before take_string(std::string_view& rest, const Quote& quote, std::string_view code) {
    rest.remove_prefix(quote.opener.size());
    const std::size_t end = rest.find(quote.closer);
    const std::string_view inside = rest.substr(0, end);
    const bool is_one_character = end == 1 || inside == "\\\\" || count_characters(inside.substr(0, 5)) == 1;
    if (end != nowhere && is_one_character && !is_separator(inside[0]) && !is_bracket(inside[0])) {
      // These join into one row, as in ['#', '.'], but not the arguments that follow a string of many lines.
      if (!is_long_)
        cells_ = {{(cells_.text.empty() ? inside : cells_.text).begin(), inside.end()}, line_, quote.escaped};
      rest.remove_prefix(end + quote.closer.size());
      return Before::string;
    }
    if (end == 0 && is_among(',', code)) emit(inside);  // an empty row, unlike the argument of split("")
    quote_ = quote;
    is_long_ = end == nowhere;
    rest = add_string(rest);
    return Before::string;
  }

  /// Adds the rows of the open string, in which `\n` ends one. Returns what follows the string.
  std::string_view add_string(std::string_view rest) {
    const std::size_t end = rest.find(quote_.closer);
    std::string_view inside = rest.substr(0, end);
    bool is_first = true;
    for (std::size_t at = 0; quote_.escaped && (at = inside.find('n', at)) != nowhere;) {
      std::string_view row = inside.substr(0, at++);
      const std::size_t backslashes = row.size() - (row.find_last_not_of('\\') + 1);
      if (backslashes % 2 == 0) continue;
      row.remove_suffix(row.ends_with("\\r\\") ? 3 : 1);
      if (!std::exchange(is_first, false) || !row.empty()) emit(trim(row, punctuation));
      inside.remove_prefix(std::exchange(at, 0));
    }
    inside = trim(inside, punctuation);
    const bool hides_line_end = quote_.escaped && end == nowhere && inside == "\\";
    if (!inside.empty() && !hides_line_end) emit(inside);
    if (end == nowhere) return {};
    return rest.substr(end + std::exchange(quote_, {}).closer.size());
  }

  const std::function<void(const Fragment&)>& visit_;
  std::string_view line_;
  bool line_is_visited_ = false;
  Fragment cells_;        ///< strings of one character that wait for more
  Quote quote_;           ///< of the string that is open
  bool is_long_ = false;  ///< that string spans lines
  std::string_view open_fence_;
  std::string_view outer_bracket_;
  std::int64_t depth_ = 0;
};

}  // namespace

std::string_view each_fragment(std::string_view text, std::string_view margin, const Job& job,
                               const std::function<void(const Fragment&)>& visit) {
  Splitter splitter(visit);
  for (Lines lines(text, job); lines;) {
    std::string_view line = lines.take();
    if (!margin.empty() && (line.starts_with(margin) || line == trim(margin)))
      line = trim(line.substr(std::min(margin.size(), line.size())));
    const bool is_bare = consists_of(line, is_symbol) || consists_of(line, is_bit);
    while (!is_bare && !splitter.is_in_string()) {
      const auto end = end_of_broken_list(text, line);
      if (!end) break;
      while (lines.rest().data() <= &text[*end]) line = {line.begin(), lines.take().end()};
    }
    splitter.add_line(line, is_bare);
  }
  return splitter.unclosed();
}

}  // namespace gridlight::formats
