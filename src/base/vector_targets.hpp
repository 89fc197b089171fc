// Included before Highway by each file of vector code: the instruction sets to build it for, and how to pick.
#pragma once

#include "base/instruction_set.hpp"

#define HWY_DISABLE_PCLMUL_AES
#ifdef __x86_64__
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS \
  (~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_EMU128 | HWY_SCALAR | HWY_BASELINE_TARGETS))
#define GRIDLIGHT_BUILDS_OF(name) \
  { &HWY_STATIC_DISPATCH(name), &N_SSE4::name, &N_AVX2::name, &N_AVX3::name }
#else
#define HWY_COMPILE_ONLY_STATIC
#define GRIDLIGHT_BUILDS_OF(name) \
  { &HWY_STATIC_DISPATCH(name) }
#endif

namespace gridlight {

/// Of `GRIDLIGHT_BUILDS_OF(name)`, the build for the instruction set in use.
template <class Build>
Build* pick(std::initializer_list<Build*> builds) {
  return builds.begin()[static_cast<int>(instruction_set())];
}

}  // namespace gridlight
