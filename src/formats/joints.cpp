#include "formats/joints.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"
#include "formats/damage.hpp"

namespace gridlight::formats {
namespace {

constexpr std::array<std::string_view, 5> comment_marks = {"//", "/*", " #", " --", " ;"};

/// The words, commas, brackets and `=` between two rows. What may differ within one grid is left out: quotes,
/// escapes, the `r` of a raw string, numbers, the layout, and a comment at the end of a line.
std::string joint_between(const Row& upper, const Row& lower) {
  std::string joint;
  for (std::string_view rest(upper.text.end(), lower.text.begin()); !rest.empty();) {
    const auto starts_with = [&](std::string_view mark) { return rest.starts_with(mark); };
    if (std::ranges::any_of(comment_marks, starts_with)) {
      take_line(rest);
    } else if (!take_prefix(rest, "\\n")) {
      if (is_letter(rest[0]) ? !is_among(rest[0], "rR") : is_among(rest[0], ",=[]{}()")) joint += rest[0];
      rest.remove_prefix(1);
    }
  }
  return joint;
}

bool is_commented_out(const Row& row) {
  return row.line.data() != row.text.data() && is_among(row.line.front(), "/#-;%");
}

}  // namespace

void check_joints(std::string_view text, const FoundRows& found) {
  const std::vector<Row>& rows = found.rows;
  if (rows.size() < 2 || std::ranges::none_of(rows, &Row::is_wrapped)) return;
  if (const auto row = std::ranges::find_if(rows, is_commented_out);
      row != rows.end() && !std::ranges::all_of(rows, is_commented_out))
    throw error_at(text, row->line, "this row seems to be commented out, unlike others; take it out");

  const std::string usual = joint_between(rows[0], rows[1]);
  for (std::size_t y = 2; y < rows.size(); ++y)
    if (joint_between(rows[y - 1], rows[y]) != usual)
      throw error_at(
          text, rows[y].text,
          "other code leads to this row than to the one above, as if there were several grids; keep one");
}

}  // namespace gridlight::formats
