#include "picture/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "picture/caption.hpp"
#include "scene/beam_marks.hpp"

namespace gridlight::picture {
namespace {

using scene::Rect;
using scene::Vec;

// At a scale of 1, which suits a grid of `usual_side` pixels.
constexpr double usual_side = 760;
constexpr double margin = 34;

struct Limits {
  double side;
  double pixels;
};

/// A PNG is written in bands, and libpng reads no wider one. A GIF's frames are held whole. An MP4 keeps to
/// level 5.1 of H.264, which phones play.
Limits limits_of(Medium medium) {
  constexpr std::array<Limits, 3> by_medium = {{{1e6, 2e9}, {16'384, 64e6}, {4096, 8'300'000}}};
  return by_medium[static_cast<std::size_t>(medium)];
}

double default_cell(Vec cells, Medium medium) {
  const double side = std::max(cells.x, cells.y);
  if (medium != Medium::png) {
    // An MP4 has colour at half its resolution, so thin beams need more pixels.
    const double wanted = medium == Medium::gif ? 700 : 880;
    const double cell = wanted / side;
    return cell > scene::smallest_detailed_cell - 0.5 ? std::ceil(cell) : cell;
  }
  constexpr double wanted = 900;
  constexpr double most = 2048;
  if (side > most) return most / side;
  return std::max(std::floor(wanted / side), std::min(std::floor(most / side), 5.0));
}

/// The glow of lights changes most pixels at each step, which doubles the bytes. That of large tiles is so
/// wide that 255 colours break it into blotches.
bool can_glow_in_gif(const scene::View& view, double cell) {
  return std::holds_alternative<scene::BeamsView>(view.grid) && cell < scene::smallest_close_cell;
}

Box cells_touched(const Rect& region) {
  // A region that comes from pixels is a hair off.
  const Rect inner = region.grown(-1e-6);
  const glm::ivec2 first = glm::floor(inner.min);
  const glm::ivec2 end = glm::ceil(inner.max);
  return {first.x, first.y, end.x, end.y};
}

}  // namespace

Page::Page(const Rect& region, const Options& options) : options_(options) {
  options_.caption &= options.margin;
  const double cell = options.cell.value_or(default_cell(region.size(), options.medium));
  const Vec grid = glm::max(glm::round(region.size() * cell), Vec(1));
  const double scale = options.scale.value_or(
      std::clamp(std::max(grid.x, std::sqrt(grid.x * grid.y)) / usual_side, 0.75, 12.0));
  const double border = options.margin ? std::round(margin * scale) : 0;
  const Vec footer = options_.caption ? glm::round(Vec(narrowest_footer, footer_height) * scale) : Vec(0);
  const double header = options_.caption && options.title != "" ? std::round(title_height * scale) : 0;
  Vec size = Vec(std::max(grid.x, footer.x), header + grid.y + footer.y) + 2 * border;
  if (options.medium == Medium::mp4) size = 2.0 * glm::ceil(size / 2.0);

  if (const Limits limits = limits_of(options.medium);
      std::max(size.x, size.y) > limits.side || size.x * size.y > limits.pixels)
    throw Error(fmt::format(
        "a picture of {:.0f} x {:.0f} is past the limit of {} pixels a side and {} in all; use smaller cells",
        size.x, size.y, with_commas(static_cast<std::uint64_t>(limits.side)),
        with_commas(static_cast<std::uint64_t>(limits.pixels))));
  size_ = {static_cast<int>(size.x), static_cast<int>(size.y)};
  const Vec corner = {std::floor((size.x - grid.x) / 2), border + header};
  framing_ = {{glm::round(corner - region.min * cell), cell},
              {corner, corner + grid},
              scale,
              options.margin,
              options.strip};
  header_ = {{border, border / 2}, {size.x - border, border + header}};
  footer_ = {{border, size.y - footer.y - border / 2}, size - Vec(border, border / 2)};
}

scene::Legend Page::legend_for(const scene::View& view, const scene::Theme& theme) const {
  const auto* const lights = std::get_if<scene::LightsView>(&view.grid);
  const Box whole = cells_of(view);
  const Box shown =
      options_.region && (lights == nullptr || lights->bounds) ? cells_touched(*options_.region) : whole;
  const bool has_edge = shown.left == whole.left || shown.top == whole.top || shown.right == whole.right ||
                        shown.bottom == whole.bottom;
  scene::Legend legend = legend_of(view, theme, {cell(), options_.strip && has_edge});
  if (shown != whole)
    legend.keys.push_back({scene::LegendKey::Symbol::frame, theme.text,
                           fmt::format("Only rows {}–{}, columns {}–{}", shown.top, shown.bottom - 1,
                                       shown.left, shown.right - 1)});
  return legend;
}

void Page::draw(const Shot& shot, int top, render::Image& image, render::Renderer& renderer,
                const Job& job) const {
  constexpr int side = render::Renderer::largest_part;
  const Box rows = Box::at({0, top}, image.size);
  scene::Theme theme = *options_.theme;
  if (options_.medium == Medium::gif && !can_glow_in_gif(shot.view, cell())) theme.glow = 0;
  for (int y = rows.top; y < rows.bottom; y += side) {
    for (int x = 0; x < rows.right; x += side) {
      job.check();
      const Box part = Box::at({x, y}, {side, side}).clipped_to(rows);
      scene::Scene scene = compose(shot.view, framing_, theme, part);
      if (options_.caption && part.top < header_.max.y)
        add_title(options_.title.value_or(shot.title), header_, framing_.scale, scene);
      if (options_.caption && part.bottom > footer_.min.y)
        add_footer(shot, legend_for(shot.view, theme), footer_, framing_.scale, scene);
      renderer.draw_in_image(scene, rows.corner(), image);
    }
  }
}

}  // namespace gridlight::picture
