// Takes the source code off pasted text. It knows strings and lists, which most languages write alike, and
// no language:
//
//     grid = [ "#..", "..#" ]        np.array([[1, 0], [0, 1]])        Initial state:
//               ~~~    ~~~                      ~~~~    ~~~~           ~~~~~~~~~~~~~~
#pragma once

#include <functional>
#include <string_view>

#include "base/job.hpp"

namespace gridlight::formats {

/// What may be a row. Both views lie inside the whole text, so they know their place.
struct Fragment {
  std::string_view text;        ///< empty for a line that is blank or only code
  std::string_view line;        ///< without its margin and the blanks round it
  bool escaped = false;         ///< in quotes that need a backslash doubled
  bool in_long_string = false;  ///< one that spans lines

  bool is_wrapped() const { return text.size() < line.size(); }
};

/// Visits the fragments in order, at least one for each line, with `margin` taken off the lines that have it.
/// Returns the text from the first quote, fence or bracket on that never closes; empty if all do.
std::string_view each_fragment(std::string_view text, std::string_view margin, const Job& job,
                               const std::function<void(const Fragment&)>& visit);

}  // namespace gridlight::formats
