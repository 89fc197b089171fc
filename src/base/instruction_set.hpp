#pragma once

#include <string_view>
#include <vector>

namespace gridlight {

/// The builds of the vector code. On Arm the baseline is NEON, and the only one.
enum class InstructionSet { baseline, sse4, avx2, avx512 };

std::string_view name_of(InstructionSet set);

/// Those that this processor has, slowest first.
std::vector<InstructionSet> supported_instruction_sets();

/// The one in use: the fastest, unless use_instruction_set() chose another.
InstructionSet instruction_set();

/// Throws if the processor has no set of that name.
void use_instruction_set(std::string_view name);

}  // namespace gridlight
