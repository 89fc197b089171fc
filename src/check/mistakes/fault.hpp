#pragma once

#include <variant>

#include "check/mistakes/beam_rule.hpp"
#include "check/mistakes/light_rule.hpp"
#include "check/parts.hpp"

namespace gridlight::check {

/// The right rule, for the part that was not asked.
struct OtherPart {};

/// What a faulty program does in place of the right thing.
using Fault = std::variant<OtherPart, BeamRule, LightRule>;

}  // namespace gridlight::check
