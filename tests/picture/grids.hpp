#pragma once

#include "picture/decode.hpp"
#include "support/plain_solvers.hpp"
#include "support/shell.hpp"

namespace gridlight::test {

/// A folder with the files `floor`, `board` and `example`, in which `gridlight render` is run.
struct Grids : Scratch {
  Grids() {
    write("floor", to_text(floor));
    write("board", to_text(board));
    write("example", example_floor);
  }

  void render(const std::string& arguments) const {
    const Outcome outcome = run("gridlight render " + arguments);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
  }

  Picture png(const std::string& arguments) const {
    render(arguments + " -o out.png");
    return read_png(folder() / "out.png");
  }

  Animation gif(const std::string& arguments) const {
    render(arguments + " -o out.gif");
    return read_gif(folder() / "out.gif");
  }

  Random random{11};
  Grid floor = scatter({47, 31}, "/\\|-", 0.2, random);
  Grid board = scatter({47, 31}, "#", 0.4, random);
  std::vector<Point> corners = {{0, 0}, {46, 0}, {0, 30}, {46, 30}};
};

/// The centre of every '#' is brighter than that of any '.'.
inline void check_cells(const Picture& picture, const Grid& cells, int cell) {
  REQUIRE(picture.size == Size{size_of(cells).width * cell, size_of(cells).height * cell});
  int dimmest_lit = 1000;
  int brightest_unlit = -1;
  for (int y = 0; y < size_of(cells).height; ++y) {
    for (int x = 0; x < size_of(cells).width; ++x) {
      const int centre = picture.brightness({x * cell + cell / 2, y * cell + cell / 2});
      if (cells[y][x] == '#') dimmest_lit = std::min(dimmest_lit, centre);
      if (cells[y][x] == '.') brightest_unlit = std::max(brightest_unlit, centre);
    }
  }
  REQUIRE(dimmest_lit < 1000);
  REQUIRE(brightest_unlit >= 0);
  CHECK(dimmest_lit > brightest_unlit + 30);
}

/// The mean difference of a channel.
inline double distance(const Picture& a, const Picture& b) {
  REQUIRE(a.size == b.size);
  double sum = 0;
  for (int i = 0; i < a.size.area(); ++i)
    for (int channel = 0; channel < 3; ++channel)
      sum += std::abs(a.pixels[i][channel] - b.pixels[i][channel]);
  return sum / 3 / static_cast<double>(a.size.area());
}

}  // namespace gridlight::test
