// A floor, near enough to see its pieces.
//
// cells: the piece (0 none, 1 /, 2 \, 3 |, 4 -), how energized, how previewed, the mark.
// beams: a byte for the half beam from the centre to the right, down, left and up. 0 is dark; otherwise it is
//        2 + the whole steps since the light was at the centre, + 128 if it runs inwards.

uniform sampler2D beams;
uniform float phase;
uniform float heat;

float greatest(vec4 v) { return max(max(v.x, v.y), max(v.z, v.w)); }

void main() {
  vec4 cell = texelFetch(cells, ivec2(place), 0);
  vec4 code = floor(texelFetch(beams, ivec2(place), 0) * 255.0 + 0.5);
  vec2 p = fract(place) - 0.5;
  float size = texel_pixels;
  // A thin line is crisp only along the middle of a row of pixels.
  vec2 q = p - (size < 14.0 && mod(size, 2.0) < 0.5 ? 0.5 / size : 0.0);

  float piece = cell.r * 255.0;
  bool is_mirror = piece > 0.5 && piece < 2.5;
  float lean = piece < 1.5 ? 1.0 : -1.0;

  // All four half beams at once: how far each is, and how long ago its nearest point was lit.
  vec4 inwards = step(128.0, code);
  vec4 age = code - 128.0 * inwards - 2.0 + phase;
  vec4 along = vec4(q, -q);
  vec4 nearest = clamp(along, inwards * max(-age, 0.0), mix(max(age, 0.0), vec4(9.0), inwards));
  vec4 offset = along - nearest;
  vec4 distance = sqrt(offset * offset + (q * q).yxyx);
  // No light gets behind a mirror.
  vec4 facing = (is_mirror ? q.x + lean * q.y : 0.0) * vec4(1.0, lean, -1.0, -lean);
  vec4 nearness = step(-0.5 * inwards, age) * step(-0.001, facing) * max(0.5 - distance, 0.0);
  vec4 fresh = max(1.0 - (age + nearest * (2.0 * inwards - 1.0)) / 9.0, 0.0);
  float near = greatest(nearness);
  float warmth = heat * min(greatest(fresh * fresh * step(near - 0.02, nearness)), 1.0);

  float joint = coverage((0.5 - max(abs(p.x), abs(p.y))) * size - 0.3) * clamp(size / 14.0 - 0.6, 0.0, 1.0);
  vec3 colour = mix(ground, socket, joint);
  colour = mix(colour, wash, cell.g * (0.17 - 0.07 * joint));
  float halo = 8.0 * near * near * near;
  colour = mix(colour, mix(wash, light, 0.35 + 0.65 * warmth), halo * (0.42 + 0.4 * warmth));
  colour = mix(colour, highlight, cell.b * (0.36 - 0.12 * joint));
  float core = coverage((0.5 - near) * size - max(0.032 * size, 0.5)) * step(0.001, near);
  float strength = clamp(0.42 + size / 24.0 + warmth, 0.0, 1.0);
  colour = mix(colour, mix(mix(light, hot, warmth), highlight, 0.6 * cell.b), core * strength);

  vec2 axis = is_mirror ? vec2(0.7071, -0.7071 * lean) : piece < 3.5 ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
  float reach = is_mirror ? 0.47 : 0.33;
  float from_piece = length(q - axis * clamp(dot(q, axis), -reach, reach));
  float body = coverage(from_piece * size - max((is_mirror ? 0.04 : 0.062) * size, 0.55));
  vec3 paint = mix(ground, is_mirror ? mirror : splitter, 0.55 + 0.45 * cell.g);
  colour = mix(colour, paint, body * min(piece, 1.0));

  result = vec4(with_mark(colour, p, cell.a), 1.0);
}
