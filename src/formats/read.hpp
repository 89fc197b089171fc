#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/job.hpp"
#include "formats/format.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::formats {

/// What the user says, over what the text says.
struct Overrides {
  std::optional<Kind> kind = {};
  std::optional<lights::Rule> rule = {};
  std::optional<lights::Edges> edges = {};
  std::vector<Point> stuck = {};
};

struct Loaded {
  Puzzle puzzle;
  Format format = Format::plain;
  Remarks remarks = {};
  /// What was repaired or assumed, beyond white space. Each completes "To read FILE, Gridlight ...".
  std::vector<std::string> notes = {};
  bool gzipped = false;
  /// What the text holds that neither the puzzle nor the remarks do, as in "the text round the grid".
  std::vector<std::string> dropped = {};
};

/// A grid of dots alone could be either puzzle.
class KindNeeded : public Error {
 public:
  KindNeeded()
      : Error("the grid holds only dots, so it could be either puzzle; add --kind beams or --kind lights") {}
};

/// Tells the format from the content. Gives the clean grid's puzzle, or throws an Error that names the cause.
Loaded read_puzzle(std::string_view text, const Overrides& overrides = {}, const Job& job = {});

/// The same from a file, or from standard input for "-". With `text`, what was read is kept there.
Loaded load_puzzle(const std::filesystem::path& path, const Overrides& overrides = {}, const Job& job = {},
                   std::string* text = nullptr);

}  // namespace gridlight::formats
