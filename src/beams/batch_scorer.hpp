// On a floor with long chains or several large loops, entries share much that no single hub accounts for, and
// walking each is quadratic. Here 512 entries go down the graph at once, as the bits of a mask.
//
//     entry 0 --> a --> b --+            a, b: 01     A component that is lit through one other alone has the
//                           +--> d       c:    10     same mask as that one, so they form one *group*.
//     entry 1 --> c --------+            d:    11
//
// A tile lies on at most two strands, so it is lit for the entries in mask[g] | mask[h] of two groups. The
// floor boils down to a list of such pairs with their numbers of tiles, made once. A batch is then one OR per
// arrow and one carry-save addition per pair, into 512 counters that are stored a binary digit to a mask.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "beams/strands.hpp"

namespace gridlight::beams {

/// The tiles that each of `components` lights.
std::vector<std::uint32_t> score_in_batches(const StrandGraph& graph,
                                            std::span<const std::uint32_t> components, const Job& job);

}  // namespace gridlight::beams
