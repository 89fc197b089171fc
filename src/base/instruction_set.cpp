#include "base/instruction_set.hpp"

#include <fmt/core.h>

#include <array>
#include <atomic>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight {
namespace {

// Highway can tell this too, but only through libhwy.so, whose loading takes longer than a whole solve.
InstructionSet fastest() {
#ifdef __x86_64__
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("popcnt")) return InstructionSet::baseline;
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma"))
    return InstructionSet::sse4;
  if (!__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512bw") ||
      !__builtin_cpu_supports("avx512dq"))
    return InstructionSet::avx2;
  return InstructionSet::avx512;
#else
  return InstructionSet::baseline;
#endif
}

std::atomic<InstructionSet>& chosen() {
  static std::atomic<InstructionSet> set = fastest();
  return set;
}

}  // namespace

std::string_view name_of(InstructionSet set) {
  constexpr std::array<std::string_view, 4> names = {"baseline", "sse4", "avx2", "avx512"};
  return names[static_cast<std::size_t>(set)];
}

std::vector<InstructionSet> supported_instruction_sets() {
  std::vector<InstructionSet> sets;
  for (int set = 0; set <= static_cast<int>(fastest()); ++set) sets.push_back(InstructionSet{set});
  return sets;
}

InstructionSet instruction_set() { return chosen().load(std::memory_order_relaxed); }

void use_instruction_set(std::string_view name) {
  std::string known;
  for (const InstructionSet set : supported_instruction_sets()) {
    if (name_of(set) == name) return chosen().store(set);
    known += fmt::format("{}{}", known.empty() ? "" : ", ", name_of(set));
  }
  throw Error(fmt::format("this processor has no instruction set '{}'; it has {}", printable(name), known));
}

}  // namespace gridlight
