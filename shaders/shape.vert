// One instance for each Shape.

layout(location = 0) in vec4 box;      // centre, half size
layout(location = 1) in vec4 outline;  // radius, stroke, blur
layout(location = 2) in vec4 colour;
layout(location = 3) in vec2 axis;

out vec2 place;  // from the centre, along the shape's own axes
flat out vec2 half_size;
flat out vec4 edge;
flat out vec4 paint;

void main() {
  half_size = box.zw;
  edge = outline;
  paint = colour;
  place = (quad_corner(gl_VertexID) * 2.0 - 1.0) * (half_size + 1.0 + 0.5 * (outline.y + outline.z));
  gl_Position = clip_position(box.xy + place.x * axis + place.y * vec2(-axis.y, axis.x));
}
