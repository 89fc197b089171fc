#pragma once

#include "check/program/dossier.hpp"

namespace gridlight::check {

/// Tries the test grids on parts that the input has not shown to be wrong, and explains the first failure.
void look_for_hidden_bugs(Dossier& dossier, const std::vector<Part>& parts);

}  // namespace gridlight::check
