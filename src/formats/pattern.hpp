// What the five Life formats have in common. A parser reads the header, and leaves a function that walks the
// cells. That runs twice: once to measure the pattern against the limits, and only then to light a board.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/job.hpp"
#include "formats/format.hpp"
#include "lights/setup.hpp"

namespace gridlight::formats {

/// No coordinate of a pattern is larger, so that sums of a few cannot overflow.
constexpr std::int64_t max_coordinate = std::int64_t{1} << 60;

using lights::Position;

/// A box on the endless plane, without `right` and `bottom`.
struct Extent {
  std::int64_t left = max_coordinate * 2;
  std::int64_t top = max_coordinate * 2;
  std::int64_t right = -max_coordinate * 2;
  std::int64_t bottom = -max_coordinate * 2;

  bool empty() const { return left >= right || top >= bottom; }
  void include(const Extent& other) {
    *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
             std::max(bottom, other.bottom)};
  }
};

/// Gets `count` live cells side by side, and the text that says so.
using LiveCells = std::function<void(Position first, std::int64_t count, std::string_view source)>;

inline void ignore_cells(Position /*first*/, std::int64_t /*count*/, std::string_view /*source*/) {}

struct Pattern {
  std::string_view rule;  ///< inside the text, with its suffix; empty for Conway's
  Remarks remarks;
  std::vector<Point> stuck;
  std::vector<std::string> notes;
  std::vector<std::string> dropped;
  std::function<void(const LiveCells&, const Job&)> each_run;

  /// Dead cells that belong to the pattern too, such as the box of an RLE header.
  Extent frame;
  /// The text that declares the size, if any does.
  std::string_view size_source;
  /// Of the live cells, where the parser knows it without walking them.
  std::optional<Extent> live;
  /// Where (0, 0) lies on Golly's plane, if the file says so.
  std::optional<Position> origin;

  std::size_t other_lines = 0;
  std::size_t other_bytes = 0;

  /// Counts a line that holds no cells. Throws past the limits on those.
  void count_other(std::string_view line);
  /// The same, and keeps it as a remark.
  void keep(std::string_view line, std::int64_t row = RemarkLine::at_top);
  /// Keeps a `#` line of Life 1.05 or macrocell, whose tags are not those of RLE.
  void keep_as_rle(std::string_view line);
};

/// The text ends before the pattern does.
class CutOff : public Error {
 public:
  CutOff(std::string_view text, const std::string& message) : Error(message, locate(text, text.size())) {}
};

Pattern parse_pattern(Format format, std::string_view text, const Job& job);
Pattern parse_rle(std::string_view text, const Job& job);
Pattern parse_cells(std::string_view text, const Job& job);
Pattern parse_life10x(std::string_view text, const Job& job);
Pattern parse_macrocell(std::string_view text, const Job& job);

/// The box that the board covers, in the pattern's coordinates. Throws if it is past a limit.
Extent measure_pattern(const Pattern& pattern, std::string_view text, const Job& job);

/// Throws, with the place of `source`, if the box is past a limit.
void check_extent(const Extent& box, std::string_view text, std::string_view source);

/// For a number that no pattern within the limits needs. `what` is its noun.
Error far_past_limit(std::string_view text, std::string_view source, std::string_view what);

/// Puts a pattern on its board. With a `rule`, the one that the pattern names is not read.
lights::Setup place_pattern(const Pattern& pattern, std::string_view text, std::optional<lights::Rule> rule,
                            const Job& job);

/// Removes blanks and a whole number from the front of `rest`, a piece of `text`. Throws if there is none.
std::int64_t take_coordinate(std::string_view text, std::string_view& rest);

/// Gives the live cells of a row such as `.OO.*` that starts at `first`. Throws at what is neither live nor
/// `dead`.
void read_picture_row(std::string_view text, std::string_view row, Position first, char dead,
                      const LiveCells& live);

}  // namespace gridlight::formats
