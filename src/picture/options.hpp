#pragma once

#include <cstdint>
#include <optional>

#include "puzzle/puzzle.hpp"
#include "scene/camera.hpp"
#include "scene/theme.hpp"

namespace gridlight::picture {

enum class Medium { png, gif };

/// What to make a picture of, and how.
struct Options {
  Medium medium = Medium::png;
  Part part = Part::one;
  std::optional<beams::Entry> entry = {};  ///< beams: in place of the part's own
  std::optional<std::uint64_t> step = {};  ///< the end unless given; a GIF runs up to it
  std::optional<scene::Rect> region = {};  ///< the cells to show; all unless given
  std::optional<double> cell = {};         ///< pixels a cell
  bool margin = true;                      ///< without one there is no caption or strip either
  bool caption = true;
  bool strip = true;
  const scene::Theme* theme = scene::themes().data();

  bool sweep = false;  ///< a GIF of each entry in turn
  std::optional<double> seconds = {};
  std::optional<std::uint64_t> max_bytes = {};

  bool operator==(const Options&) const = default;
};

}  // namespace gridlight::picture
