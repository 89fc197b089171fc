// Put before the three shaders of the grid. A software renderer runs both sides of every branch for every
// pixel, so they are straight arithmetic, with few texels and no exp() or pow().

uniform sampler2D cells;
uniform sampler2D paints;
uniform sampler2D glow;
uniform float glow_strength;
uniform float texel_pixels;
uniform vec2 per_texel;  // one over the size of the textures

flat in vec3 ground, socket, mirror, splitter, hot, highlight, extra, put_out;
in vec2 place;  // in texels
out vec4 result;

// The texture's own filter smooths the glow between cells.
vec3 with_glow(vec3 colour, float strength) {
  vec4 shed = strength * glow_strength * texture(glow, place * per_texel);
  return colour * (1.0 - shed.a) + shed.rgb;
}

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
