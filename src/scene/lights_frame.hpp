#pragma once

#include <array>
#include <cstdint>

#include "lights/setup.hpp"
#include "scene/pyramid.hpp"

namespace gridlight::scene {

struct LightBlock {
  std::uint8_t on = 0;  ///< the share of the block, in 255ths

  static LightBlock merge(const std::array<LightBlock, 4>& quarters) {
    // Rounded up, so that a lone glider never fades out of sight.
    return {static_cast<std::uint8_t>(
        divide_up(quarters[0].on + quarters[1].on + quarters[2].on + quarters[3].on, 4))};
  }
};

/// The lights at one step, ready to be drawn at any zoom.
class LightsFrame {
 public:
  explicit LightsFrame(lights::Snapshot lights, const Job& job = {});

  const BitGrid& board() const { return board_; }
  std::uint64_t population() const { return population_; }

  /// Where the board lies among the cells.
  Box box() const { return Box::at(corner_, board_.size()); }
  lights::Snapshot snapshot() const { return {board_, corner_.x, corner_.y}; }

  /// The share that is on of the block `side` cells wide in which `cell` lies. Blocks start at the board's
  /// corner.
  std::uint8_t share_on(int side, Point cell) const;

 private:
  BitGrid board_;
  Point corner_;
  std::uint64_t population_ = 0;
  Pyramid<LightBlock> overview_;
};

}  // namespace gridlight::scene
