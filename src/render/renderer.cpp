#include "render/renderer.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "render/font.hpp"
#include "render/gl_objects.hpp"

namespace gridlight::render {
namespace {

using scene::Rect;
using scene::Scene;
using scene::Vec;

/// As shape.vert reads it.
struct ShapeInstance {
  glm::vec4 box;
  glm::vec4 outline;
  glm::vec4 colour;
  glm::vec4 axis;
};

void clear(scene::Colour colour) {
  glClearColor(colour.r, colour.g, colour.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

void begin(const Program& program, const Scene& scene) {
  program.use();
  program.set("part_size", glm::vec2(scene::to_vec(scene.part.size())));
}

void draw_quad(const Program& program, const Scene& scene, const Rect& pixels, const Rect& places) {
  // Subtracted as doubles: far into a huge picture, a float no longer holds a fraction of a pixel.
  const Vec corner = scene::to_vec(scene.part.corner());
  program.set("pixels", glm::vec4(pixels.min - corner, pixels.max - corner));
  program.set("places", glm::vec4(places.min, places.max));
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void set_colours(const Program& program, const scene::Theme& theme) {
  const std::initializer_list<std::pair<const char*, scene::Colour>> colours = {
      {"theme.ground", theme.ground},   {"theme.socket", theme.socket},
      {"theme.mirror", theme.mirror},   {"theme.splitter", theme.splitter},
      {"theme.hot", theme.hot},         {"theme.extra", theme.extra},
      {"theme.put_out", theme.put_out}, {"theme.highlight", theme.highlight}};
  for (const auto& [name, colour] : colours) program.set(name, colour);
}

}  // namespace

struct Renderer::Parts {
  // Shaders are compiled, and fonts read, when first needed.
  std::array<std::optional<Program>, 3> grid_programs;
  std::optional<Program> shape_program;
  std::optional<Program> label_program;
  std::array<std::optional<Font>, 2> fonts;

  std::array<Texture, 4> grid_textures;
  Texture ink;
  Texture shown;
  Object no_attributes{glGenVertexArrays, glDeleteVertexArrays};
  Object shape_attributes{glGenVertexArrays, glDeleteVertexArrays};
  Object shape_buffer{glGenBuffers, glDeleteBuffers};

  Texture target;
  Size target_size;
  Object framebuffer{glGenFramebuffers, glDeleteFramebuffers};
  std::vector<Pixel> read_back;

  void draw_grid(const Scene& scene) {
    const scene::GridLayer& grid = scene.grid;
    if (grid.area.empty()) return;
    constexpr std::array<std::string_view, 3> shaders = {"beams.frag", "lights.frag", "density.frag"};
    const auto look = static_cast<std::size_t>(grid.look);
    auto& program = grid_programs[look];
    if (!program)
      program.emplace(Files{"common.glsl", "quad.glsl", "grid.vert"},
                      Files{"common.glsl", "grid.glsl", shaders[look]});
    begin(*program, scene);
    int unit = 0;
    for (const auto& [name, texels, size] :
         {std::tuple("paints", &grid.paints, grid.paints_size), std::tuple("cells", &grid.cells, grid.size),
          std::tuple("glow", &grid.glow, grid.size), std::tuple("beams", &grid.beams, grid.size)}) {
      if (texels->empty()) continue;
      grid_textures[unit].upload(unit, size, GL_RGBA, texels->data());
      program->set(name, unit++);
    }
    program->set("texel_pixels", static_cast<float>(grid.texel));
    program->set("glow_strength", scene.theme->glow);
    program->set("per_texel", glm::vec2(1.0 / scene::to_vec(grid.size)));
    program->set("phase", grid.phase);
    program->set("heat", grid.heat);
    set_colours(*program, *scene.theme);
    glBindVertexArray(no_attributes.id());
    draw_quad(*program, scene, grid.area,
              {(grid.area.min - grid.origin) / grid.texel, (grid.area.max - grid.origin) / grid.texel});
  }

  void draw_shapes(const Scene& scene) {
    if (scene.shapes.empty()) return;
    std::vector<ShapeInstance> instances;
    instances.reserve(scene.shapes.size());
    for (const scene::Shape& shape : scene.shapes)
      instances.push_back({{shape.centre - scene::to_vec(scene.part.corner()), shape.half_size},
                           {shape.radius, shape.stroke, shape.blur, 0},
                           shape.colour,
                           {shape.axis, 0, 0}});
    if (!shape_program)
      shape_program.emplace(Files{"common.glsl", "shape.vert"}, Files{"common.glsl", "shape.frag"});
    begin(*shape_program, scene);
    glBindVertexArray(shape_attributes.id());
    glBindBuffer(GL_ARRAY_BUFFER, shape_buffer.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(ShapeInstance)),
                 instances.data(), GL_STREAM_DRAW);
    for (GLuint attribute = 0; attribute < 4; ++attribute) {
      glEnableVertexAttribArray(attribute);
      // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
      const auto* const offset = reinterpret_cast<const void*>(attribute * sizeof(glm::vec4));
      glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, sizeof(ShapeInstance), offset);
      glVertexAttribDivisor(attribute, 1);
    }
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));
  }

  void draw_label(const Scene& scene, const scene::Label& label) {
    auto& font = fonts[label.bold ? 1 : 0];
    if (!font) font.emplace(label.bold ? Face::bold : Face::regular);
    Lettering line = font->write(label.text, label.size);
    if (label.room && line.advance > *label.room)
      line = font->write(label.text, std::max(static_cast<int>(label.size * *label.room / line.advance), 1));
    if (!label_program)
      label_program.emplace(Files{"common.glsl", "quad.glsl", "label.vert"}, Files{"label.frag"});
    begin(*label_program, scene);
    ink.upload(0, line.size, GL_RED, line.ink.data());
    label_program->set("colour", label.colour);
    const Vec corner =
        glm::round(label.baseline - scene::to_vec(line.baseline) - Vec(label.align * line.advance, 0));
    glBindVertexArray(no_attributes.id());
    draw_quad(*label_program, scene, {corner, corner + scene::to_vec(line.size)},
              {Vec(0), scene::to_vec(line.size)});
  }

  /// `left` and `bottom` place the scene in the bound framebuffer, as OpenGL counts.
  void draw(const Scene& scene, int left, int bottom) {
    glViewport(left, bottom, scene.part.size().width, scene.part.size().height);
    clear(scene.theme->background);
    glDisable(GL_BLEND);
    draw_grid(scene);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_shapes(scene);
    for (const scene::Label& label : scene.labels) draw_label(scene, label);
  }

  using Files = std::initializer_list<std::string_view>;
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {}
Renderer::~Renderer() = default;

void Renderer::draw_in_window(std::span<const Scene> scenes, int height) {
  clear(scenes.front().theme->panel);
  glEnable(GL_SCISSOR_TEST);
  for (const Scene& scene : scenes) {
    if (scene.part.empty()) continue;
    glScissor(scene.part.left, height - scene.part.bottom, scene.part.size().width, scene.part.size().height);
    parts_->draw(scene, scene.part.left, height - scene.part.bottom);
  }
  glDisable(GL_SCISSOR_TEST);
}

void Renderer::draw_in_image(const Scene& scene, Point corner, Image& image) {
  const Size size = scene.part.size();
  glBindFramebuffer(GL_FRAMEBUFFER, parts_->framebuffer.id());
  if (parts_->target_size != size) {
    parts_->target_size = size;
    parts_->target.upload(0, size, GL_RGBA, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, parts_->target.id(), 0);
  }
  parts_->draw(scene, 0, 0);

  std::vector<Pixel>& rows = parts_->read_back;
  rows.resize(size.area());
  glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, rows.data());
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  if (glGetError() == GL_OUT_OF_MEMORY) throw std::bad_alloc();
  const Point offset = scene.part.corner() - corner;
  for (int y = 0; y < size.height; ++y)
    std::copy_n(&rows[(size.height - 1 - y) * size.width], size.width,
                &image.pixels[std::size_t{1} * (offset.y + y) * image.size.width + offset.x]);
}

unsigned Renderer::show(const Image& image) {
  parts_->shown.upload(0, image.size, GL_RGBA, image.pixels.data());
  // A preview is shown smaller than it is.
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  return parts_->shown.id();
}

}  // namespace gridlight::render
