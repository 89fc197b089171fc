// A floor, near enough to see its pieces. Each tile has four half beams, from its centre to the right, down,
// left and up.
//
// cells:  the piece (0 none, 1 /, 2 \, 3 |, 4 -), how energized, how previewed, the mark.
// beams:  a byte for each half beam. 0 is dark; otherwise it is 2 + the whole steps since the light was at the
//         centre, + 128 if it runs inwards.
// paints: two by two texels a tile, with the colour and the weight of each half beam.

uniform sampler2D beams;
uniform float phase;
uniform float heat;

void main() {
  ivec2 tile = ivec2(place);
  vec4 cell = texelFetch(cells, tile, 0);
  vec2 p = fract(place) - 0.5;
  float size = texel_pixels;
  float per_pixel = 1.0 / size;
  // In pixels. A thin line is crisp only along the middle of a row of them.
  vec2 q = size < 16.0 ? floor(p * size + 0.49) : p * size;
  float closeness = clamp(size * 0.07 - 0.6, 0.0, 1.0);

  float piece = cell.r * 255.0;
  bool is_mirror = piece > 0.5 && piece < 2.5;
  float lean = piece < 1.5 ? 1.0 : -1.0;

  // Two half beams matter here: x is the nearer of those across, and y the nearer of those up and down.
  vec2 behind = 1.0 - step(0.0, q);
  vec4 codes = floor(texelFetch(beams, tile, 0) * 255.0 + 0.5);
  vec2 code = mix(codes.xy, codes.zw, behind);
  vec4 across = texelFetch(paints, 2 * tile + ivec2(0, behind.x), 0);
  vec4 upright = texelFetch(paints, 2 * tile + ivec2(1, behind.y), 0);
  vec2 weight = vec2(across.a, upright.a);

  // How far each is, and how long ago its nearest point was lit.
  vec2 inwards = step(128.0, code);
  vec2 age = code - 128.0 * inwards - 2.0 + phase;
  vec2 along = abs(q) * per_pixel;
  vec2 nearest = clamp(along, inwards * max(-age, 0.0), mix(max(age, 0.0), vec2(9.0), inwards));
  vec2 offset = (along - nearest) * size;
  vec2 distance = sqrt(offset * offset + (q * q).yx);
  // No light gets behind a mirror.
  vec2 facing = (is_mirror ? q.x + lean * q.y : 0.0) * vec2(1.0, lean) * (1.0 - 2.0 * behind);
  vec2 is_lit = step(-0.5 * inwards, age) * step(-0.001, facing);
  vec2 fresh = clamp(1.0 - (age + nearest * (2.0 * inwards - 1.0)) * 0.11, 0.0, 1.0);
  vec2 warmth = heat * fresh * fresh;

  vec2 near = max(1.0 - 2.0 * distance * per_pixel, 0.0) * is_lit;
  vec2 halo = near * near * min(0.5 * weight + 0.4 * warmth + 1.8 * min(weight, 0.2), 0.85);
  vec2 half_width = max(size * (0.024 + 0.046 * weight), 0.4 + 0.62 * weight * min(size * 0.125, 1.0));
  vec2 core = clamp(0.5 - distance + half_width, 0.0, 1.0) * is_lit;

  float joint = coverage((0.5 - max(abs(p.x), abs(p.y))) * size - 0.3) * closeness;
  vec3 colour = mix(ground, socket, 0.75 * abs(cell.g * closeness - joint));
  colour = with_glow(colour, 0.62 - 0.26 * closeness);
  colour = mix(colour, highlight, cell.b * (0.3 - 0.1 * joint));
  // A dimmed pale colour is grey, and its square is purer.
  colour = mix(mix(colour, across.rgb * across.rgb, halo.x), upright.rgb * upright.rgb, halo.y);

  vec3 paint_x = mix(across.rgb, hot, warmth.x);
  vec3 paint_y = mix(upright.rgb, hot, warmth.y);
  // The heavier one lies on top.
  float shown_y = weight.y > weight.x ? core.y : core.y * (1.0 - core.x);
  colour = mix(mix(colour, paint_x, core.x), paint_y, shown_y);

  vec2 axis = is_mirror ? vec2(0.7071, -0.7071 * lean) : piece < 3.5 ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
  float reach = (is_mirror ? 0.42 : 0.3) * size;
  float from_piece = length(q - axis * clamp(dot(q, axis), -reach, reach));
  float body = coverage(from_piece - max((is_mirror ? 0.04 : 0.07) * size, is_mirror ? 0.5 : 0.7));
  float presence = mix(0.26 + 0.24 * closeness, 0.8 + 0.2 * closeness, cell.g);
  colour = mix(colour, mix(splitter, mirror, is_mirror ? 1.0 : 0.5 - 0.5 * closeness), body * min(piece, 1.0) * presence);

  result = vec4(with_mark(colour, p, cell.a), 1.0);
}
