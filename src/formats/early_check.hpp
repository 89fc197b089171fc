#pragma once

#include <optional>
#include <string_view>

#include "base/job.hpp"
#include "base/read_file.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::formats {

/// Refuses a text while it is still being read, once it is binary or holds more than a limit allows.
EarlyCheck make_early_check(std::optional<Kind> kind, const Job& job);

}  // namespace gridlight::formats
