#include "formats/remarks.hpp"

#include <algorithm>
#include <cassert>

#include "base/text.hpp"

namespace gridlight::formats {
namespace {

constexpr std::string_view cells_name_tag = "!Name:";

struct Tagged {
  char tag;  ///< the letter of RLE: N for a name, and C for a comment
  std::string_view text;
};

Tagged split_tag(std::string_view line) {
  assert(line.starts_with('#') || line.starts_with('!'));
  if (take_prefix(line, cells_name_tag)) return {'N', line.substr(line.starts_with(' ') ? 1 : 0)};
  const bool has_tag =
      line[0] == '#' && line.size() > 1 && is_letter(line[1]) && (line.size() == 2 || is_blank(line[2]));
  if (!has_tag) return {'C', line.substr(1)};
  return {line[1] == 'c' ? 'C' : line[1], line.substr(std::min<std::size_t>(line.size(), 3))};
}

/// Remarks that no file gave have only a name and comments.
std::vector<RemarkLine> lines_of(const Remarks& remarks) {
  if (!remarks.lines.empty()) return remarks.lines;
  std::vector<RemarkLine> lines;
  if (!remarks.name.empty()) lines.push_back({"#N " + printable(remarks.name)});
  for (const std::string& comment : remarks.comments) lines.push_back({rle_comment(printable(comment))});
  return lines;
}

/// Adds `steps` to the number after `key`, which may have any length.
void add_to_value(std::string& keys, std::string_view key, std::uint64_t steps) {
  const std::size_t at = lower_case(keys).find(key);
  if (at == std::string::npos) return;
  const std::size_t first = keys.find_first_not_of(" \t=", at + key.size());
  if (first == std::string::npos || !is_digit(keys[first])) return;
  // Commas may group the digits.
  for (std::size_t i = first; steps > 0 && i + 2 < keys.size() && is_digit(keys[i]); ++i)
    if (keys[i + 1] == ',' && is_digit(keys[i + 2])) keys.erase(i + 1, 1);
  std::uint64_t carry = steps;
  for (std::size_t i = std::min(keys.find_first_not_of("0123456789", first), keys.size()); i-- > first;
       carry /= 10) {
    carry += static_cast<std::uint64_t>(keys[i] - '0');
    keys[i] = static_cast<char>('0' + carry % 10);
  }
  if (carry > 0) keys.insert(first, std::to_string(carry));
}

}  // namespace

bool Remarks::has_comments() const {
  return !comments.empty() || std::ranges::any_of(lines, [](const RemarkLine& line) {
    const auto [tag, text] = split_tag(line.text);
    return tag != 'N' && !trim(text).empty();
  });
}

void Remarks::add(RemarkLine line) {
  constexpr std::size_t longest_name = 200;
  constexpr std::size_t most_comments = 10'000;
  constexpr std::size_t longest_comment = 10'000;
  const auto [tag, text] = split_tag(line.text);
  if (tag == 'N') {
    // A long name may come in several parts.
    name = printable(trim(name + ' ' + printable(trim(text), longest_name)), longest_name);
  } else if (const bool is_place = tag == 'P' || tag == 'R' || line.text.starts_with(extended_tag);
             !is_place && !trim(text).empty() && comments.size() < most_comments) {
    comments.push_back(printable(trim(text), longest_comment));
  }
  lines.push_back(std::move(line));
}

std::string rle_comment(std::string_view text) {
  // Under #c, which is a comment too, these words are not taken for a list of stuck lights.
  const std::string tag = trim(text).starts_with(stuck_comment) ? "#c" : "#C";
  return text.empty() ? tag : tag + ' ' + std::string(text);
}

std::vector<RemarkLine> rle_lines(const Remarks& remarks) {
  // Golly takes what follows 20,000 bytes of a line for cells.
  constexpr std::size_t longest_piece = 16'000;
  std::vector<RemarkLine> lines;
  for (const RemarkLine& line : lines_of(remarks)) {
    if (line.text.starts_with('#')) {
      lines.push_back(line);
    } else if (trim(line.text) != cells_name_tag) {
      const auto [tag, text] = split_tag(line.text);
      for (std::size_t at = 0; at == 0 || at < text.size(); at += longest_piece) {
        const std::string_view piece = text.substr(at, longest_piece);
        lines.push_back({tag == 'N' ? "#N " + std::string(piece) : rle_comment(piece), line.row});
      }
    }
  }
  return lines;
}

std::vector<RemarkLine> cells_lines(const Remarks& remarks) {
  std::vector<RemarkLine> lines = lines_of(remarks);
  for (RemarkLine& line : lines) {
    if (line.text.starts_with('!')) continue;
    const auto [tag, text] = split_tag(line.text);
    const std::string_view lead = tag == 'N'                  ? "!Name: "
                                  : tag == 'O'                ? "!Author: "
                                  : text.starts_with("Name:") ? "! "
                                                              : "!";
    // A tag that .cells has no word for stays in the comment.
    line.text = std::string(lead) + std::string(is_among(tag, "NOC") ? text : line.text);
  }
  // Without a comment, a dark pattern would be a plain grid of dots.
  if (lines.empty()) lines.push_back({std::string(cells_name_tag) + ' '});
  return lines;
}

Remarks advanced(Remarks remarks, std::uint64_t steps) {
  add_to_value(remarks.extended_keys, " gen", steps);
  add_to_value(remarks.header_keys, ", gen", steps);
  return remarks;
}

}  // namespace gridlight::formats
