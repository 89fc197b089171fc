#include "ui/icon.hpp"

#include "formats/read.hpp"
#include "scene/compose.hpp"

namespace gridlight::ui {

void set_icon(SDL_Window* window, render::Renderer& renderer) {
  constexpr int side = 96;
  const auto floor = std::get<beams::Floor>(formats::read_puzzle(".\\\n/-").puzzle);
  const scene::View view = {
      scene::BeamsView{floor, std::make_shared<scene::BeamsRun>(floor, beams::Entry{})}};
  const Box pixels = {0, 0, side, side};
  const scene::Framing framing = {
      .projection = {.cell = side / 2.0}, .viewport = scene::Rect::of(pixels), .has_margin = false};
  render::Image image(pixels.size());
  renderer.draw_in_image(compose(view, framing, scene::themes().front(), pixels), {}, image);

  SDL_Surface* const surface = SDL_CreateRGBSurfaceWithFormatFrom(image.pixels.data(), side, side, 32,
                                                                  4 * side, SDL_PIXELFORMAT_RGBA32);
  SDL_SetWindowIcon(window, surface);
  SDL_FreeSurface(surface);
}

}  // namespace gridlight::ui
