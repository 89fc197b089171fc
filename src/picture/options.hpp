#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "scene/camera.hpp"
#include "scene/theme.hpp"

namespace gridlight::picture {

enum class Medium { png, gif, mp4 };

/// How to make a picture.
struct Options {
  Medium medium = Medium::png;
  std::optional<std::uint64_t> step = {};  ///< the end unless given; a film runs up to it
  std::optional<scene::Rect> region = {};  ///< the cells to show; all unless given
  std::optional<double> cell = {};         ///< pixels a cell
  std::optional<double> scale = {};        ///< of all that is not the grid; to suit its size unless given
  bool margin = true;                      ///< without one there is no caption or strip either
  bool caption = true;
  bool strip = true;
  std::optional<std::string> title = {};  ///< in the place of the puzzle's name
  std::string name = {};  ///< of the pattern, which is the title if none is given and the font can show it
  const scene::Theme* theme = scene::themes().data();

  bool sweep = false;  ///< beams: the steps are the turns of the entries
  std::optional<double> seconds = {};
  std::optional<std::uint64_t> max_bytes = {};

  bool is_film() const { return medium != Medium::png; }
  bool operator==(const Options&) const = default;
};

}  // namespace gridlight::picture
