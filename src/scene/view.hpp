// One moment of a puzzle, with all that is shown on it, before any camera looks at it.
#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "check/mistakes/faulty_run.hpp"
#include "scene/ages.hpp"
#include "scene/beams_run.hpp"
#include "scene/bitmap.hpp"
#include "scene/camera.hpp"
#include "scene/colouring.hpp"
#include "scene/ranking.hpp"

namespace gridlight::scene {

/// A time after every beam has ended and cooled.
constexpr double after_the_end = 1e12;

struct BeamsView {
  beams::Floor floor;
  std::shared_ptr<const BeamsRun> run = {};  ///< nothing while it is being worked out
  double time = after_the_end;               ///< in steps
  float heat = 1;
  Colouring colouring = Colouring::time;
  // Only with the `loop` colouring, which is `plain` without them.
  std::shared_ptr<const Loop> loop = {};
  std::shared_ptr<const BeamsRun> own = {};  ///< the run's own light

  std::shared_ptr<const Ranking> ranking = {};  ///< for the strip
  /// Another entry: beside a loop its own light as beams, and otherwise all of it as a tint.
  std::shared_ptr<const BeamsRun> preview = {};
  float preview_fade = 1;
  /// In a sweep, `run` is the best so far and `preview` the entry in hand. Later entries have no mark yet.
  bool sweeping = false;
  std::vector<Point> path = {};
  /// Where tiles are drawn singly, it takes the place of `run`.
  std::shared_ptr<const check::FaultyRun> faulty = {};

  /// Calls `use` with the light that is drawn on single tiles. There must be a run.
  auto with_light(auto use) const { return faulty ? use(*faulty) : use(run->arrivals()); }
};

/// What a colouring needs beside the lights of a step. With nothing here, they are plain.
struct Shading {
  std::shared_ptr<const Ages> ages = {};
  std::shared_ptr<const Bitmap> without_corners = {};
  std::uint64_t put_out = 0;  ///< how many lights are on only without stuck corners
};

struct LightsView {
  std::shared_ptr<const Bitmap> now;
  std::shared_ptr<const Bitmap> before = {};
  float fade = 1;  ///< from `before` to `now`
  std::vector<Point> stuck = {};
  std::optional<Size> bounds = {};  ///< nothing for an open board
  Shading shading = {};
  Shading shading_before = {};
};

/// Marks the cells that are on in one of these and not in the other.
struct Difference {
  std::shared_ptr<const Bitmap> expected;
  std::shared_ptr<const Bitmap> actual;
};

struct View {
  using Grid = std::variant<BeamsView, LightsView>;

  Grid grid;
  std::optional<Difference> difference = {};
  std::optional<Point> pointer = {};  ///< outlined
  std::optional<Point> focus = {};    ///< ringed
  /// The right run and a faulty one, for where there is room to show them side by side.
  std::optional<std::pair<Grid, Grid>> right_and_faulty = {};
};

/// The cells that hold the grid, or on an open board its lights.
Box cells_of(const View& view);

}  // namespace gridlight::scene
