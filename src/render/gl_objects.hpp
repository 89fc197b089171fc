// Owners of OpenGL's objects. Their context must be current when they are made, used and destroyed.
#pragma once

#include <epoxy/gl.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <initializer_list>
#include <string_view>

#include "base/geometry.hpp"

namespace gridlight::render {

/// An object of a kind that glGen... makes and glDelete... frees.
class Object {
 public:
  Object(void (*make)(GLsizei, GLuint*), void (*free)(GLsizei, const GLuint*)) : free_(free) {
    make(1, &id_);
  }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object() { free_(1, &id_); }

  GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
  void (*free_)(GLsizei, const GLuint*);
};

class Texture : public Object {
 public:
  Texture() : Object(glGenTextures, glDeleteTextures) {}

  /// Fills it with bytes of GL_RED or GL_RGBA, and leaves it bound to `unit`.
  void upload(int unit, Size size, GLenum channels, const void* bytes) const;
};

class Program {
 public:
  /// Each stage is the named files of shaders/, one after the other.
  Program(std::initializer_list<std::string_view> vertex, std::initializer_list<std::string_view> fragment);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(id_); }

  void use() const { glUseProgram(id_); }

  // A name that the program does not use is ignored.
  void set(const char* name, int value) const { glUniform1i(location(name), value); }
  void set(const char* name, float value) const { glUniform1f(location(name), value); }
  void set(const char* name, glm::vec2 value) const { glUniform2fv(location(name), 1, &value.x); }
  void set(const char* name, glm::vec3 value) const { glUniform3fv(location(name), 1, &value.x); }
  void set(const char* name, glm::vec4 value) const { glUniform4fv(location(name), 1, &value.x); }

 private:
  GLint location(const char* name) const { return glGetUniformLocation(id_, name); }

  GLuint id_;
};

}  // namespace gridlight::render
