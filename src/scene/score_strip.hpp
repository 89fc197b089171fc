#pragma once

#include <optional>

#include "scene/scene.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

/// Whether the marks tell what each entry adds to the main loop, in the place of its rank.
bool shows_loop_in_strip(const BeamsView& beams);

/// The marks round a floor, one for each entry, along those of its edges that are in sight.
class ScoreStrip {
 public:
  /// The room that it needs on each side, at a scale of 1.
  static constexpr double thickness = 25;

  /// `visible` is the floor's pixels that are in sight.
  ScoreStrip(Size floor, const Projection& projection, const Rect& visible, double scale);

  void draw(const BeamsView& beams, bool with_scores, Scene& scene) const;

  /// The entry whose mark is at `pixel`: the best, where one mark stands for several.
  std::optional<beams::Entry> entry_at(Vec pixel, const Ranking* ranking) const;

 private:
  /// The point beside `position`, in cells along `side`, and `out` from the floor, at a scale of 1.
  Vec point(beams::Side side, double position, double out) const;
  bool is_in_sight(beams::Side side) const;
  bool is_in_sight(beams::Entry entry) const;
  beams::Entry best_of_mark(beams::Entry any, const Ranking& ranking) const;
  void draw_marks(beams::Side side, const BeamsView& beams, Scene& scene) const;
  /// Behind a mark of this length, so that it does not hide that.
  void draw_arrow(beams::Entry entry, double mark, Colour colour, Scene& scene) const;

  Size floor_;
  Projection projection_;
  Rect visible_;
  double scale_;
  int entries_a_mark_;
};

}  // namespace gridlight::scene
