// A board, near enough to see its bulbs.
//
// cells: how far on, whether stuck, how much it lights its surroundings, the mark.

void main() {
  vec4 cell = texelFetch(cells, ivec2(place), 0);
  vec2 p = fract(place) - 0.5;
  float size = texel_pixels;
  float on = cell.r;

  // The texture's own filter spreads each light over its neighbours. Easing the place rounds that off.
  vec2 between = fract(place - 0.5);
  vec2 eased = floor(place - 0.5) + 0.5 + between * between * (3.0 - 2.0 * between);
  float spill = texture(cells, eased / vec2(textureSize(cells, 0))).b;

  float radius = length(p);
  float from_centre = mix(radius, (abs(p.x) + abs(p.y)) * 0.7, cell.g);
  vec3 rim = mix(light, stuck, cell.g);
  float aura = clamp((0.5 - radius) * 4.0, 0.0, 1.0);
  vec3 colour = mix(ground, mix(wash, light, 0.3), 0.3 * spill);
  colour = mix(colour, rim, 0.42 * on * aura * aura);

  float bulb_radius = mix(0.2, 0.31 + 0.25 / size, on);
  float heart = clamp(1.25 - from_centre * from_centre * 13.0, 0.0, 1.0);
  vec3 ember = mix(mix(socket, wash, min(2.0 * on, 1.0)), rim, clamp(2.0 * on - 0.6, 0.0, 1.0));
  vec3 bulb = mix(ember, hot, 0.88 * heart * on * on * (1.0 - 0.55 * cell.g));
  colour = mix(colour, bulb, coverage((from_centre - bulb_radius) * size));

  result = vec4(with_mark(colour, p, cell.a), 1.0);
}
