// Writes a grid as people paste it.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "support/grids.hpp"

namespace gridlight::test {

enum class Backslashes { single, doubled };

/// The text before the first row, between two rows, after the last, and between two cells.
struct Form {
  std::string_view open;
  std::string_view between;
  std::string_view close;
  Backslashes backslashes = Backslashes::single;
  std::string_view gap = {};
  bool digits = false;

  bool is_on_one_line() const { return !is_among('\n', between); }
  bool is_in_ordinary_quotes() const {
    if (backslashes == Backslashes::doubled) return open.find_first_of("\"'") != std::string_view::npos;
    return open == "\"" || (open.ends_with('\'') && !open.ends_with("r'"));
  }
};

inline std::vector<Form> all_forms() {
  constexpr auto single = Backslashes::single;
  constexpr auto doubled = Backslashes::doubled;
  return {
      // Bare rows, as typed or printed.
      {"", "\n", ""},
      {"", "\n    ", ""},
      {"", "\n", "", doubled},
      {"", "\n", "", single, "", true},
      {"", "\n", "", single, " "},
      {"", "\n", "", doubled, " "},
      {"", ",\n", "", single, ","},
      {"", "\n", "", single, "\t", true},
      {"\"", "\"\n\"", "\""},
      // Python
      {"grid = [\n    \"", "\",\n    \"", "\",\n]", doubled},
      {"GRID = [r'", "',\n        r'", "']"},
      {"rows = ['", "', '", "']", doubled},
      {"text = r\"\"\"", "\n", "\"\"\".splitlines()"},
      {"text = dedent('''\\\n    ", "\n    ", "\n    ''').split('\\n')", doubled},
      {"text = (\"", "\\n\"\n        \"", "\\n\")", doubled},
      {"grid = [\n  list(\"", "\"),  # a row\n  list(\"", "\"),\n]", doubled},
      {"[['", "'], ['", "']]", doubled, "', '"},
      {"board = np.array([[", "],\n    [", "]], dtype=int)", single, ", ", true},
      {"[[", "]\n [", "]]", single, " ", true},
      {"((", "),\n (", "))", single, ", ", true},
      // Rust
      {"const INPUT: &'static str = r#\"", "\n", "\"#;"},
      {"let input = \"\\\n", "\n", "\n\";", doubled},
      {"let input = \"", "\\n\\\n    ", "\";", doubled},
      {"let input = indoc! {r\"\n    ", "\n    ", "\n\"};"},
      {"let rows = vec![\n    r#\"", "\"#.to_string(),\n    r#\"", "\"#.to_string(),\n];"},
      {"let grid = vec![\n    vec!['", "'],\n    vec!['", "'],\n];", doubled, "', '"},
      {"let grid = vec![vec![", "], vec![", "]];", single, ", ", true},
      // C++
      {"auto input = R\"(", "\n", ")\";"},
      {"constexpr auto input = R\"grid(\n", "\n", "\n)grid\";"},
      {"std::vector<std::string> rows = {\"", "\",  // 1\n    \"", "\"};", doubled},
      {"int board[10][10] = {\n    {", "},  // row (1)\n    {", "}\n};", single, ",", true},
      {"rows[i++] = \"", "\";\nrows[i++] = \"", "\";", doubled},
      // Java
      {"String input = \"\"\"\n    ", "\n    ", "\"\"\";", doubled},
      {"String input = \"", "\\r\\n\"\n    + \"", "\";", doubled},
      {"var rows = List.of(\n    \"", "\",\n    \"", "\");", doubled},
      {"char[][] grid = new char[][]{{'", "'},\n    {'", "'}};", doubled, "','"},
      // JavaScript
      {"const input = String.raw`", "\n", "`;"},
      {"export const input = `\n", "\n", "\n`.trim();", doubled},
      {"const grid = [\n  \"", "\".split(\"\"),\n  \"", "\".split(\"\"),\n];", doubled},
      {"const input = [\n  '", "',\n  '", "',\n].join('\\n');", doubled},
      // Go
      {"input := `", "\n", "`"},
      {"rows := []string{\n\t`", "`,\n\t`", "`,\n}"},
      {"board := [][]int{{", "}, {", "}}", single, ", ", true},
      // Ruby
      {"INPUT = <<~'TEXT'.lines\n  ", "\n  ", "\nTEXT"},
      {"rows = %w[\n  ", "\n  ", "\n]", doubled},
      // Shell
      {"cat > input.txt <<'EOF'\n", "\n", "\nEOF"},
      {"grid='", "\n", "'"},
      {"echo '", "' >> input\necho '", "' >> input"},
      {"printf '", "\\n", "\\n'", doubled},
      // JSON
      {"{\"name\": \"day sixteen\", \"rows\": [\"", "\", \"", "\"]}", doubled},
      {"{\n  \"size\": 10,\n  \"input\": \"", "\\n", "\\n\"\n}", doubled},
      {"{\"board\": [[", "],[", "]]}", single, ",", true},
      {"[\n  [\n    ", "\n  ],\n  [\n    ", "\n  ]\n]", single, ",\n    ", true},
      {"[\n  [\n    \"", "\"\n  ],\n  [\n    \"", "\"\n  ]\n]", doubled, "\",\n    \""},
      // OCaml and Haskell
      {"let input = {|", "\n", "|}"},
      {"let rows = [\n  {|", "|};\n  {|", "|};\n]"},
      {"input = [r|", "\n", "|]"},
      // Kotlin and Scala
      {"val input = \"\"\"\n  |", "\n  |", "\n  |\"\"\".trimMargin()"},
      {"val input = \"\"\"|", "\n  |", "\"\"\".stripMargin"},
      // Swift and Lua
      {"let input = #\"\"\"\n", "\n", "\n\"\"\"#"},
      {"local input = [[", "\n", "]]"},
      // Markdown
      {"```text\n", "\n", "\n```"},
      {"```", "\n", "```"},
      {"~~~\n", "\n", "\n~~~"},
      {"`", "`\n`", "`"},
      {"```python\ngrid = \"\"\"\n", "\n", "\n\"\"\"\n```", doubled},
  };
}

/// Stands before the character whose place an error must name.
constexpr char place_mark = '\x01';

struct Pasted {
  std::string text;
  std::size_t offset = 0;  ///< of the mark, which is taken out
  std::size_t line = 0;
  std::size_t column = 0;
};

template <class Choices>
auto pick(const Choices& choices, Random& random) {
  return *std::next(std::begin(choices), between(random, 0, static_cast<int>(std::size(choices)) - 1));
}

inline std::string write_row(std::string_view row, const Form& form) {
  std::string text;
  std::string mark;
  for (const char c : row) {
    if (c == place_mark) {
      mark = c;
      continue;
    }
    if (!text.empty() && !continues_character(c)) text += form.gap;
    text += std::exchange(mark, "");
    text += !form.digits ? c : c == '#' ? '1' : c == '.' ? '0' : c;
    if (c == '\\' && form.backslashes == Backslashes::doubled) text += c;
  }
  return text + mark;
}

/// In the form, with a random title, closing line, indentation and line ends.
inline Pasted paste(const Grid& grid, const Form& form, Random& random) {
  constexpr std::array titles = {"",
                                 "",
                                 "\n\n",
                                 "Initial state:\n",
                                 "# Day 16 (part two)\n\n",
                                 "Here's my input, it doesn't work\n",
                                 "--- Day 18: Like a GIF For Your Yard ---\n",
                                 "// Entr\xC3\xA9\x65 \"exemple\"\n"};
  constexpr std::array closings = {"", "", "\n", "\n\n \n", "\nThanks!\n", "\n\nThe answer isn't 46."};
  std::string whole = pick(titles, random) + std::string(form.open);
  for (const std::string& row : grid)
    (whole += write_row(row, form)) += &row == &grid.back() ? form.close : form.between;
  whole += pick(closings, random);

  const std::string indentation = pick(std::array{"", "", "  ", "\t"}, random);
  const std::string line_end = pick(std::array{"\n", "\n", "\r\n", "\r", "  \n", " \r\n", "\r\r\n"}, random);
  Pasted pasted{between(random, 0, 5) == 0 ? "\xEF\xBB\xBF" : ""};
  std::size_t line = 1;
  std::size_t column = 1;
  for (const char c : whole) {
    if (c == place_mark) {
      pasted = {pasted.text, pasted.text.size(), line, column};
    } else if (c == '\n') {
      pasted.text += line_end + indentation;
      ++line;
      column = 1 + indentation.size();
    } else {
      pasted.text += c;
      column += continues_character(c) ? 0 : 1;
    }
  }
  return pasted;
}

}  // namespace gridlight::test
