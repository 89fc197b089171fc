// Either grid from far away, where a texel is a block of cells.
//
// cells: how bright, the share of pieces, how fresh the light is, how previewed or marked.

void main() {
  vec4 block = texture(cells, place / vec2(textureSize(cells, 0)));
  vec3 colour = mix(ground, mirror, 0.3 * block.g);
  colour = mix(colour, wash, clamp(block.r * 1.7, 0.0, 0.8));
  colour = mix(colour, light, clamp(block.r * 2.0 - 0.85, 0.0, 1.0));
  colour = mix(colour, hot, max(clamp(block.r * 2.5 - 2.1, 0.0, 1.0), block.b * block.b));
  result = vec4(mix(colour, highlight, block.a), 1.0);
}
