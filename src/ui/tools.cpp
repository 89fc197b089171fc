#include "ui/tools.hpp"

#include <array>

namespace gridlight::ui {

using beams::Tile;
using workbench::SetLight;
using workbench::SetStuck;

std::span<const Tool> tools_for(Kind kind) {
  const std::string places = "Click or drag to place it; the right button erases.";
  static const std::array<Tool, 6> floor_tools = {{
      {"Mirror  /", places, Tile::slash, Tile::empty},
      {"Mirror  \\", places, Tile::backslash, Tile::empty},
      {"Splitter  |", places, Tile::bar, Tile::empty},
      {"Splitter  -", places, Tile::dash, Tile::empty},
      {"Turn", "Click a piece to turn it; the right button erases.", workbench::TurnPiece{}, Tile::empty},
      {"Erase", "Click or drag over pieces.", Tile::empty, Tile::empty},
  }};
  static const std::array<Tool, 4> board_tools = {{
      {"Paint", "Click or drag to turn lights on at step 0; the right button turns them off.", SetLight{true},
       SetLight{false}},
      {"Erase", "Click or drag to turn lights off at step 0.", SetLight{false}, SetLight{false}},
      {"Stick", "A stuck light is always on; the right button frees it.", SetStuck{true}, SetStuck{false}},
      {"Free", "Click or drag over stuck lights.", SetStuck{false}, SetStuck{false}},
  }};
  return kind == Kind::beams ? std::span<const Tool>(floor_tools) : board_tools;
}

}  // namespace gridlight::ui
