// Put before a vertex shader that draws a rectangle of pixels, with a place in a texture for each corner.

uniform vec4 pixels;  // left, top, right, bottom
uniform vec4 places;

out vec2 place;

void place_corner() {
  vec2 corner = quad_corner(gl_VertexID);
  place = mix(places.xy, places.zw, corner);
  gl_Position = clip_position(mix(pixels.xy, pixels.zw, corner));
}
