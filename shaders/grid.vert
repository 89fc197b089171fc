// Hands the theme's colours on. A software renderer reads a uniform anew for every few pixels, which would be
// over a quarter of a floor's time.

struct Theme {
  vec3 ground, socket, mirror, splitter, hot, highlight, extra, put_out;
};

uniform Theme theme;
flat out vec3 ground, socket, mirror, splitter, hot, highlight, extra, put_out;

void main() {
  place_corner();
  ground = theme.ground;
  socket = theme.socket;
  mirror = theme.mirror;
  splitter = theme.splitter;
  hot = theme.hot;
  highlight = theme.highlight;
  extra = theme.extra;
  put_out = theme.put_out;
}
