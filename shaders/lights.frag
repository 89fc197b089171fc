// A board, near enough to see its bulbs.
//
// cells:  how far on, whether stuck, how strong its ring is, the mark.
// paints: the bulb's colour, and its radius in cells.

void main() {
  vec4 cell = texelFetch(cells, ivec2(place), 0);
  vec4 paint = texelFetch(paints, ivec2(place), 0);
  vec2 p = fract(place) - 0.5;
  float size = texel_pixels;
  float on = cell.r;

  float radius = length(p);
  // A stuck light is a diamond.
  float from_centre = mix(radius, (abs(p.x) + abs(p.y)) * 0.75, cell.g);
  float aura = clamp((0.5 - radius) * 5.0, 0.0, 1.0);
  float heart = clamp(1.0 - from_centre * from_centre * 12.0, 0.0, 1.0);
  float edge = (from_centre - paint.a) * size - 0.2 * on;

  vec3 colour = mix(ground, paint.rgb, max(coverage(edge) * (1.0 - on), 0.35 * on * aura * aura));
  colour = with_glow(colour, 0.46);
  colour = mix(colour, mix(paint.rgb, hot, 0.3 * heart), coverage(edge) * on);
  float ring = coverage(abs(radius - 0.36) * size - max(0.04 * size, 0.45));
  colour = mix(colour, put_out, ring * cell.b * min(size / 7.0, 1.0));

  result = vec4(with_mark(colour, p, cell.a), 1.0);
}
