// Either grid from far away, where a texel is a block of cells.
//
// paints: the block's colour.

void main() {
  // Texels of whole pixels need no filter, which would only smear each over its neighbours.
  vec2 at = fract(texel_pixels) == 0.0 ? floor(place) + 0.5 : place;
  result = vec4(texture(paints, at / vec2(textureSize(paints, 0))).rgb, 1.0);
}
