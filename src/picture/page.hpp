#pragma once

#include "picture/film.hpp"
#include "picture/options.hpp"
#include "render/renderer.hpp"
#include "scene/compose.hpp"
#include "scene/legend.hpp"

namespace gridlight::picture {

/// The layout of a picture: the grid in a margin, between a title and a footer.
class Page {
 public:
  /// For the cells of `region`. Throws if the picture would be past the limits of its medium.
  Page(const scene::Rect& region, const Options& options);

  Size size() const { return size_; }
  double cell() const { return framing_.projection.cell; }

  /// Fills `image` with the rows from `top` on, in as many parts as that takes.
  void draw(const Shot& shot, int top, render::Image& image, render::Renderer& renderer,
            const Job& job) const;

 private:
  scene::Legend legend_for(const scene::View& view, const scene::Theme& theme) const;

  Options options_;
  Size size_;
  scene::Framing framing_;
  scene::Rect header_;
  scene::Rect footer_;
};

}  // namespace gridlight::picture
