#pragma once

#include <string>
#include <vector>

#include "check/finding.hpp"
#include "formats/read.hpp"
#include "support/shell.hpp"

namespace gridlight::test {

/// The answers of floor.txt are 920 and 967, and those of board.txt after 20 steps 137 and 142.
inline std::filesystem::path case_path(std::string_view name) {
  return source_folder() / "tests/data/mistakes" / name;
}
inline Puzzle case_puzzle(std::string_view name) { return formats::load_puzzle(case_path(name)).puzzle; }
constexpr Question twenty_steps = {.entry = {}, .steps = 20};

using Ids = std::vector<std::string>;

inline Ids ids_of(const std::vector<check::Finding>& findings) {
  Ids ids;
  for (const check::Finding& finding : findings) ids.push_back(finding.id);
  return ids;
}

}  // namespace gridlight::test
