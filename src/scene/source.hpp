#pragma once

#include <variant>

#include "scene/beams_frames.hpp"
#include "scene/lights_frames.hpp"

namespace gridlight::scene {

struct BeamsSource {
  BeamsSubject subject;
  /// The part whose entry is played, if it is one's. For Part 2 that entry is still to be found while the
  /// marks have no ranking.
  std::optional<Part> part = {};
  BeamsMarks marks = {};
  BeamsFrame known = {};  ///< saves following the light again
};

/// All that a picture is made from. It is a value, so nothing that happens later changes the picture.
using Source = std::variant<BeamsSource, LightsSubject>;

/// A part of a puzzle, with no marks.
Source source_of(const Puzzle& puzzle, const Question& question, Part part, Colouring colouring);

Size size_of(const Source& source);

}  // namespace gridlight::scene
