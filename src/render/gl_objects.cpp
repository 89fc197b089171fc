#include "render/gl_objects.hpp"

#include <fmt/core.h>

#include <array>
#include <string>

#include "base/embedded.hpp"
#include "base/error.hpp"

namespace gridlight::render {
namespace {

using Log = std::array<char, 1024>;

std::string source_of(std::initializer_list<std::string_view> names) {
  std::string source = "#version 330 core\n";
  for (const std::string_view name : names)
    source += std::ranges::find(embedded_shaders(), name, &EmbeddedFile::name)->text;
  return source;
}

void attach(GLuint program, GLenum stage, const std::string& source, Log& log) {
  const GLuint shader = glCreateShader(stage);
  const char* const text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  if (log[0] == 0) glGetShaderInfoLog(shader, sizeof log, nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

}  // namespace

void Texture::upload(int unit, Size size, GLenum channels, const void* bytes) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, id());
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
  for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexImage2D(GL_TEXTURE_2D, 0, channels == GL_RED ? GL_R8 : GL_RGBA8, size.width, size.height, 0, channels,
               GL_UNSIGNED_BYTE, bytes);
  glActiveTexture(GL_TEXTURE0);
}

Program::Program(std::initializer_list<std::string_view> vertex,
                 std::initializer_list<std::string_view> fragment)
    : id_(glCreateProgram()) {
  Log log{};
  attach(id_, GL_VERTEX_SHADER, source_of(vertex), log);
  attach(id_, GL_FRAGMENT_SHADER, source_of(fragment), log);
  glLinkProgram(id_);
  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  if (log[0] == 0) glGetProgramInfoLog(id_, sizeof log, nullptr, log.data());
  glDeleteProgram(id_);
  throw Error(fmt::format("the graphics driver refused a shader; try LIBGL_ALWAYS_SOFTWARE=1. It says: {}",
                          log.data()));
}

}  // namespace gridlight::render
