// Either grid from far away, where a texel is a block of cells.
//
// cells: how bright, the share of pieces, how fresh the light is, how previewed or marked.

void main() {
  // Texels of whole pixels need no filter, which would only smear each over its neighbours.
  vec2 at = fract(texel_pixels) == 0.0 ? floor(place) + 0.5 : place;
  vec4 block = texture(cells, at / vec2(textureSize(cells, 0)));
  vec3 colour = mix(ground, mirror, 0.3 * block.g);
  colour = mix(colour, wash, clamp(block.r * 1.7, 0.0, 0.8));
  colour = mix(colour, light, clamp(block.r * 2.0 - 0.85, 0.0, 1.0));
  colour = mix(colour, hot, max(clamp(block.r * 2.5 - 2.1, 0.0, 1.0), block.b * block.b));
  result = vec4(mix(colour, highlight, block.a), 1.0);
}
