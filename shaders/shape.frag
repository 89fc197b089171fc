in vec2 place;
flat in vec2 half_size;
flat in vec4 edge;  // radius, stroke, blur
flat in vec4 paint;

out vec4 result;

void main() {
  vec2 beyond = abs(place) - half_size + edge.x;
  float distance = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - edge.x;
  if (edge.y > 0.0) distance = abs(distance) - 0.5 * edge.y;
  float cover = coverage(distance / max(edge.z, 1.0));
  result = vec4(paint.rgb, paint.a * (edge.z > 0.0 ? cover * cover : cover));
}
