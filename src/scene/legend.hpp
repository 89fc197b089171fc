// What the colours of a view stand for, as plain data. A picture and the window each lay it out.
#pragma once

#include <string>
#include <vector>

#include "scene/scene.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

/// A bar of colours, with its ticks spread evenly under it.
struct LegendRamp {
  std::string title;
  std::vector<Colour> colours;
  std::vector<std::string> ticks;
};

struct LegendKey {
  enum class Symbol { line, dot, ring, mark, diamond, frame };

  Symbol symbol;
  Colour colour;
  std::string text;

  /// In a square of about 14 pixels at a scale of 1.
  Shape shape(Vec centre, double scale) const;
};

struct Legend {
  std::string sentence;
  std::vector<LegendRamp> ramps = {};
  std::vector<LegendKey> keys = {};
};

/// A number that could give an answer away, or dots if answers are hidden.
std::string spoiler(std::uint64_t number, bool is_hidden);

struct LegendScope {
  double cell = 1;  ///< in pixels
  bool has_scores = true;
  bool hides_answers = false;
};

Legend legend_of(const View& view, const Theme& theme, const LegendScope& scope);

}  // namespace gridlight::scene
