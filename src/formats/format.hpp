#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridlight::formats {

enum class Format { plain, rle, cells, life105, life106, macrocell };

/// What a pattern file says about itself, safe to print.
struct Remarks {
  std::string name;
  std::vector<std::string> comments;

  bool operator==(const Remarks&) const = default;
  bool empty() const { return name.empty() && comments.empty(); }
};

/// The comment that holds stuck lights in RLE, followed by X,Y for each.
constexpr std::string_view stuck_comment = "gridlight stuck";

}  // namespace gridlight::formats
