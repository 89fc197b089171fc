// Grids as text for the clipboard. Each function throws as soon as the text is longer than `most_bytes`.
#pragma once

#include <string>

#include "workbench/beams_bench.hpp"
#include "workbench/lights_bench.hpp"
#include "workbench/origin.hpp"

namespace gridlight::workbench {

/// Plain rows, or RLE if those cannot hold all of it.
std::string copy_of(const Puzzle& puzzle, const formats::Remarks& remarks, std::size_t most_bytes);

// What is shown at the playback's step, which the player must have reached.
std::string copy_of_step(const BeamsBench& bench, std::size_t most_bytes);
std::string copy_of_step(const LightsBench& bench, std::size_t most_bytes);

}  // namespace gridlight::workbench
