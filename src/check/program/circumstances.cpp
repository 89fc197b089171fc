#include "check/program/circumstances.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "check/mistakes/catalogue.hpp"
#include "check/program/error_line.hpp"
#include "formats/read.hpp"

namespace gridlight::check {
namespace {

Finding likely(std::string id, std::string title, std::string explanation, std::string variant = {}) {
  return {std::move(id), std::move(title), std::move(explanation), std::move(variant), Certainty::likely};
}

std::vector<std::pair<Layout, Finding>> other_layouts(const Layout& layout) {
  if (!layout.is_bare()) return {};
  std::vector<std::pair<Layout, Finding>> others;
  const auto add_ending = [&](const std::string& after, std::string variant) {
    if (after == layout.after) return;
    others.emplace_back(
        Layout{layout.before, layout.between, after},
        likely(
            "final-newline", "The end of the file is misread",
            "The answer is right when the same grid ends in another way. "
            "Look at how you split the file into rows: strip the text first, and drop no character blindly.",
            std::move(variant)));
  };
  add_ending("", "it is right without the final newline");
  add_ending(layout.between, layout.after.empty() ? "it is right with a final newline"
                                                  : "it is right without the blank lines at the end");

  const bool has_returns = is_among('\r', layout.between);
  const std::string line_end = has_returns ? "\n" : "\r\n";
  const Finding line_endings =
      likely("line-endings", "The ends of the lines are misread",
             "The answer is right when the same grid has other line endings. "
             "Look at how you split the file into rows: use a function that takes both \\n and \\r\\n.",
             has_returns ? "your file has \\r\\n, and it is right with \\n"
                         : "your file has \\n, and it is right with \\r\\n");
  others.emplace_back(Layout{layout.before, line_end, layout.after.empty() ? "" : line_end}, line_endings);
  if (!layout.after.empty()) others.emplace_back(Layout{layout.before, line_end, ""}, line_endings);

  if (!layout.before.empty())
    others.emplace_back(
        Layout{"", layout.between, layout.after},
        likely("start-of-file", "The start of the file is misread",
               "The answer is right when nothing stands before the first row. "
               "Look for a blank line there, or save the file as UTF-8 without a byte order mark."));
  return others;
}

bool overflows(const Attempt& attempt) {
  return attempt.outcome == Outcome::crash && is_stack_overflow(attempt.line);
}

}  // namespace

std::optional<Finding> blame_layout(const Layout& layout, const Attempt& failure, const Attempt& on_input,
                                    const AskInLayout& ask) {
  if (!on_input.fails()) return std::nullopt;
  for (const auto& [other, finding] : other_layouts(layout)) {
    const Attempt again = ask(failure.grid, other);
    // The small grid may show a second bug too, so any new answer there is worth a run on the input.
    const bool matters = !again.fails() || (again.actual && again.actual != failure.actual);
    if (matters && !(failure.grid == on_input.grid ? again : ask(on_input.grid, other)).fails())
      return finding;
  }
  return std::nullopt;
}

std::optional<Finding> blame_recursion(Examiner& examiner) {
  constexpr std::ptrdiff_t least_small_grids = 20;
  const Attempt& on_input = examiner.on_input();
  const Size size = size_of(on_input.grid);
  if (kind_of(on_input.grid) != Kind::beams || !overflows(on_input) || std::min(size.width, size.height) < 2)
    return std::nullopt;
  std::vector<const Attempt*> small = examiner.attempts();
  std::erase_if(small, [](const Attempt* each) { return size_of(each->grid).longer_side() > 8; });
  if (std::ssize(small) < least_small_grids ||
      std::ranges::any_of(small, [](const Attempt* each) { return overflows(*each); }))
    return std::nullopt;

  // With the input's first tile the beam starts downwards as a rule, so the way winds through the columns.
  auto winding = std::get<beams::Floor>(
      resized(formats::read_puzzle(winding_floor(std::min(size.width, size.height))).puzzle, size));
  if (std::get<beams::Floor>(on_input.grid).at({}) == beams::Tile::backslash) {
    const beams::Floor by_rows = winding;
    const int side = std::min(size.width, size.height);
    for (int y = 0; y < side; ++y)
      for (int x = 0; x < side; ++x) winding.set({x, y}, by_rows.at({y, x}));
    winding.set({}, beams::Tile::backslash);
  }
  if (!overflows(examiner.attempt(winding))) return std::nullopt;
  return likely("recursion-too-deep", "The recursion goes too deep",
                "Each move of a beam is a call, and a beam on a full floor makes thousands. "
                "Look at the function that calls itself: keep the beams in a list and loop over it, or raise "
                "the limit.");
}

}  // namespace gridlight::check
