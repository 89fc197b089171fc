uniform sampler2D ink;
uniform vec3 colour;

in vec2 place;
out vec4 result;

void main() { result = vec4(colour, texelFetch(ink, ivec2(place), 0).r); }
