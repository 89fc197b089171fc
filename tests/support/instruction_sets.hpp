#pragma once

#include <catch.hpp>

#include "base/instruction_set.hpp"

namespace gridlight::test {

/// Runs `body` on each instruction set that this processor has. The fastest comes last, and stays in use.
void on_every_instruction_set(auto body) {
  for (const InstructionSet set : supported_instruction_sets()) {
    INFO("instruction set " << name_of(set));
    use_instruction_set(name_of(set));
    body();
  }
}

}  // namespace gridlight::test
