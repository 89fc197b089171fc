// What a pattern file holds beside its cells and its rule, kept so that saving can give it back.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridlight::formats {

/// The comment that holds stuck lights in RLE, followed by X,Y for each.
constexpr std::string_view stuck_comment = "gridlight stuck";

/// Starts the lines at the top of an RLE in which Golly looks for `Pos=` and `Gen=`.
constexpr std::string_view extended_tag = "#CXRLE";

/// A name or comment as it stood in the file, with the `#` of RLE or the `!` of .cells before it.
struct RemarkLine {
  static constexpr std::int64_t at_top = -1;

  std::string text;
  std::int64_t row = at_top;  ///< that it stands above

  bool operator==(const RemarkLine&) const = default;
};

struct Remarks {
  /// To be shown: safe to print, and cut short. They are written only if there are no `lines`.
  std::string name;
  std::vector<std::string> comments;

  /// To be written: the bytes of the file, which are not safe to print.
  std::vector<RemarkLine> lines = {};
  std::string extended_keys = {};  ///< of #CXRLE but for the position, as in " Gen=4"
  std::string header_keys = {};    ///< of an RLE's header but for the size and the rule, as in ", h = -1"
  std::string ending = {};         ///< what follows an RLE's `!`

  bool operator==(const Remarks&) const = default;
  bool empty() const { return *this == Remarks{}; }
  bool has_comments() const;

  /// Keeps the line, and shows it as a part of the name or as a comment.
  void add(RemarkLine line);
};

/// The lines in the spelling of RLE, and in that of .cells.
std::vector<RemarkLine> rle_lines(const Remarks& remarks);
std::vector<RemarkLine> cells_lines(const Remarks& remarks);

/// An RLE comment that no reader takes for anything else.
std::string rle_comment(std::string_view text);

/// The remarks on the pattern `steps` later: a generation that they state has gone up.
Remarks advanced(Remarks remarks, std::uint64_t steps);

}  // namespace gridlight::formats
