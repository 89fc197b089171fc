// Put before the three shaders of the grid. A software renderer runs both sides of every branch for every
// pixel, so they are straight arithmetic, with one or two texels each and no exp() or pow().

uniform sampler2D cells;
uniform float texel_pixels;

uniform vec3 ground;
uniform vec3 socket;
uniform vec3 mirror;
uniform vec3 splitter;
uniform vec3 wash;
uniform vec3 light;
uniform vec3 hot;
uniform vec3 stuck;
uniform vec3 highlight;
uniform vec3 extra;

in vec2 place;  // in texels
out vec4 result;

// Mark 1, a cell that is missing, is a frame. Mark 2, one too many, is a cross. `p` is from the cell's centre.
vec3 with_mark(vec3 colour, vec2 p, float mark_byte) {
  float mark = mark_byte * 255.0;
  vec2 a = abs(p) * texel_pixels;
  float reach = max(a.x, a.y) - 0.42 * texel_pixels;
  float width = max(0.045 * texel_pixels, 0.5);
  float frame = coverage(abs(reach) - width);
  float cross = coverage(max(abs(a.x - a.y) * 0.707 - width, reach + width));
  bool is_extra = mark > 1.5;
  vec3 paint = is_extra ? extra : highlight;
  return mix(colour, paint, min(mark, 1.0) * max(is_extra ? cross : frame, 0.22));
}
