#pragma once

#include <bit>
#include <vector>

#include "base/geometry.hpp"
#include "base/job.hpp"

namespace gridlight::scene {

/// Summaries of square blocks of cells, each level's twice as wide as the last. They let a frame of a huge
/// grid cost what the window shows. `Block::merge` sums up four, and a default Block is an empty one.
template <class Block>
class Pyramid {
 public:
  /// `fill_row(y, blocks)` fills one row of the finest level, whose blocks are `side` cells wide.
  Pyramid(Size cells, int side, const Job& job, auto fill_row) : side_(side) {
    Level finest({divide_up(cells.width, side), divide_up(cells.height, side)});
    for (int y = 0; y < finest.size.height; ++y) {
      job.report(y, finest.size.height);
      fill_row(y, &finest.blocks[finest.index_of({0, y})]);
    }
    levels_.push_back(std::move(finest));
    while (levels_.back().size.longer_side() > 1) levels_.push_back(coarser(levels_.back(), job));
  }

  int finest_side() const { return side_; }

  /// `side` is a power of two, and no less than the finest.
  Block at(int side, Point block) const {
    const std::size_t level =
        std::countr_zero(static_cast<unsigned>(side)) - std::countr_zero(static_cast<unsigned>(side_));
    return levels_[std::min(level, levels_.size() - 1)].at(block);
  }

 private:
  struct Level {
    explicit Level(Size level_size) : size(level_size), blocks(size.area()) {}

    std::size_t index_of(Point p) const { return std::size_t{1} * p.y * size.width + p.x; }
    Block at(Point p) const { return size.contains(p) ? blocks[index_of(p)] : Block{}; }

    Size size;
    std::vector<Block> blocks;
  };

  static Level coarser(const Level& fine, const Job& job) {
    Level level({divide_up(fine.size.width, 2), divide_up(fine.size.height, 2)});
    for (int y = 0; y < level.size.height; ++y) {
      job.check();
      for (int x = 0; x < level.size.width; ++x)
        level.blocks[level.index_of({x, y})] =
            Block::merge({fine.at({2 * x, 2 * y}), fine.at({2 * x + 1, 2 * y}), fine.at({2 * x, 2 * y + 1}),
                          fine.at({2 * x + 1, 2 * y + 1})});
    }
    return level;
  }

  int side_;
  std::vector<Level> levels_;
};

}  // namespace gridlight::scene
