// Put before every other shader. Pixels count from the top left of the scene's part.

uniform vec2 part_size;

vec4 clip_position(vec2 pixel) {
  return vec4((pixel / part_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// The corner of a quad that is drawn as a strip of four vertices.
vec2 quad_corner(int vertex) { return vec2(vertex & 1, vertex >> 1); }

// How much of a pixel a shape covers whose edge is `distance` pixels away; inside is negative.
float coverage(float distance) { return clamp(0.5 - distance, 0.0, 1.0); }
