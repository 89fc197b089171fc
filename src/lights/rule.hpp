#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace gridlight::lights {

/// Bit n of each set stands for n of the eight neighbours being on. The default is Conway's Life.
struct Rule {
  std::uint16_t born = 0b1000;
  std::uint16_t survives = 0b1100;

  bool operator==(const Rule&) const = default;
  bool next(bool on, int neighbours) const { return ((on ? survives : born) >> neighbours & 1) != 0; }
  bool lights_the_void() const { return next(false, 0); }
};

struct RulePreset {
  std::string_view name;
  std::string_view rule;
};

constexpr std::array<RulePreset, 8> rule_presets = {{
    {"Life", "B3/S23"},
    {"HighLife", "B36/S23"},
    {"Day & Night", "B3678/S34678"},
    {"Seeds", "B2/S"},
    {"Maze", "B3/S12345"},
    {"Diamoeba", "B35678/S5678"},
    {"Replicator", "B1357/S1357"},
    {"Life without Death", "B3/S012345678"},
}};

/// Reads B3/S23, b3s23, B3/23, S23/B3, 23/3 or a preset's name, and throws an error that names any other.
Rule parse_rule(std::string_view text);

/// "B3/S23".
std::string name_of(Rule rule);

}  // namespace gridlight::lights
