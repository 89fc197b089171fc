#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "lights/setup.hpp"
#include "scene/pyramid.hpp"

namespace gridlight::scene {

struct BitBlock {
  std::uint8_t on = 0;  ///< the share of the block, in 255ths

  static BitBlock merge(const std::array<BitBlock, 4>& quarters) {
    // Rounded up, so that a lone glider never fades out of sight.
    return {static_cast<std::uint8_t>(
        divide_up(quarters[0].on + quarters[1].on + quarters[2].on + quarters[3].on, 4))};
  }
};

/// Lights or marks, ready to be drawn at any zoom.
class Bitmap {
 public:
  explicit Bitmap(lights::Snapshot lights, const Job& job = {});

  std::uint64_t population() const { return population_; }

  /// Where the board lies among the cells.
  Box box() const { return Box::at(corner_, board_.size()); }
  lights::Snapshot snapshot() const { return {board_, corner_.x, corner_.y}; }

  bool at(Point cell) const { return board_.size().contains(cell - corner_) && board_.at(cell - corner_); }

  /// The share that is on of the block `side` cells wide in which `cell` lies. Blocks start at the board's
  /// corner.
  std::uint8_t share_on(int side, Point cell) const;

 private:
  BitGrid board_;
  Point corner_;
  std::uint64_t population_ = 0;
  Pyramid<BitBlock> overview_;
};

inline std::shared_ptr<const Bitmap> bitmap_of(lights::Snapshot cells, const Job& job) {
  return std::make_shared<const Bitmap>(std::move(cells), job.quiet());
}

}  // namespace gridlight::scene
