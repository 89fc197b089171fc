#include "picture/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "scene/legend.hpp"

namespace gridlight::picture {
namespace {

using scene::Rect;
using scene::Vec;

// At a scale of 1, which suits a grid of `usual_side` pixels.
constexpr double usual_side = 760;
constexpr double margin = 34;
constexpr double footer_height = 56;
constexpr double narrowest_footer = 500;
constexpr double legend_width = 170;

struct Limits {
  double side;
  double pixels;
};

/// A PNG is written in bands, and libpng reads no wider one. A GIF's frames are held whole.
Limits limits_of(Medium medium) { return medium == Medium::png ? Limits{1e6, 2e9} : Limits{16'384, 64e6}; }

double default_cell(Vec cells, Medium medium) {
  const double side = std::max(cells.x, cells.y);
  if (medium == Medium::gif) {
    constexpr double wanted = 700;
    const double cell = wanted / side;
    return cell > scene::smallest_detailed_cell - 0.5 ? std::ceil(cell) : cell;
  }
  constexpr double wanted = 900;
  constexpr double most = 2048;
  if (side > most) return most / side;
  return std::max(std::floor(wanted / side), std::min(std::floor(most / side), 5.0));
}

}  // namespace

Page::Page(const Rect& region, const Options& options) : options_(options) {
  options_.caption &= options.margin;
  const double cell = options.cell.value_or(default_cell(region.size(), options.medium));
  const Vec grid = glm::max(glm::round(region.size() * cell), Vec(1));
  const double scale = options.scale.value_or(
      std::clamp(std::max(grid.x, std::sqrt(grid.x * grid.y)) / usual_side, 0.6, 12.0));
  const double border = options.margin ? std::round(margin * scale) : 0;
  const Vec footer = options_.caption ? glm::round(Vec(narrowest_footer, footer_height) * scale) : Vec(0);
  const Vec size = Vec(std::max(grid.x, footer.x), grid.y + footer.y) + 2 * border;

  if (const Limits limits = limits_of(options.medium);
      std::max(size.x, size.y) > limits.side || size.x * size.y > limits.pixels)
    throw Error(fmt::format(
        "a picture of {:.0f} x {:.0f} is past the limit of {} pixels a side and {} in all; use smaller cells",
        size.x, size.y, with_commas(static_cast<std::uint64_t>(limits.side)),
        with_commas(static_cast<std::uint64_t>(limits.pixels))));
  size_ = {static_cast<int>(size.x), static_cast<int>(size.y)};
  const Vec corner = {std::floor((size.x - grid.x) / 2), border};
  framing_ = {{glm::round(corner - region.min * cell), cell}, {corner, corner + grid}, scale, options.margin};
  footer_ = {{border, size.y - footer.y - border / 2}, size - Vec(border, border / 2)};
}

void Page::add_caption(const Shot& shot, scene::Scene& scene) const {
  const double scale = framing_.scale;
  const auto pixels = [&](double size) { return static_cast<int>(std::lround(size * scale)); };
  scene.labels.push_back(
      {shot.headline, footer_.min + Vec(0, 29 * scale), 0, pixels(21), true, scene.theme->text});
  scene.labels.push_back(
      {shot.details, footer_.min + Vec(0, 49 * scale), 0, pixels(13), false, scene.theme->muted});
}

void Page::add_legend(const scene::Ranking& ranking, scene::Scene& scene) const {
  const double scale = framing_.scale;
  const Vec start = {footer_.max.x - legend_width * scale, footer_.min.y};
  const auto at = [&](double share, double down) {
    return glm::round(start + Vec(share * legend_width, down) * scale);
  };
  const scene::Legend legend = score_legend(
      ranking, *scene.theme, {start + Vec(0, 29) * scale, start + Vec(legend_width, 35) * scale}, scale);
  scene.shapes.insert(scene.shapes.end(), legend.swatches.begin(), legend.swatches.end());
  scene.labels.insert(scene.labels.end(), legend.numbers.begin(), legend.numbers.end());
  const int size = static_cast<int>(std::lround(11 * scale));
  scene.labels.push_back({"Score of each entry", at(0, 22), 0, size, false, scene.theme->muted});
  scene.labels.push_back({"best", at(0.95, 22), 1, size, false, scene.theme->muted});
  scene.shapes.push_back(scene::circle(at(0.985, 18), 2.4 * scale, {scene.theme->text, 1}));
}

void Page::draw(const Shot& shot, int top, render::Image& image, render::Renderer& renderer,
                const Job& job) const {
  constexpr int side = render::Renderer::largest_part;
  const Box rows = Box::at({0, top}, image.size);
  for (int y = rows.top; y < rows.bottom; y += side) {
    for (int x = 0; x < rows.right; x += side) {
      job.check();
      const Box part = Box::at({x, y}, {side, side}).clipped_to(rows);
      scene::Scene scene = compose(shot.view, framing_, *options_.theme, part);
      if (options_.caption && part.bottom > footer_.min.y) {
        add_caption(shot, scene);
        const auto* beams = std::get_if<scene::BeamsView>(&shot.view.grid);
        if (beams != nullptr && beams->ranking) add_legend(*beams->ranking, scene);
      }
      renderer.draw_in_image(scene, rows.corner(), image);
    }
  }
}

}  // namespace gridlight::picture
