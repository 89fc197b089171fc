// Part 2 for little more than the price of Part 1. News of a stuck corner travels a light a step at most, so
// the two runs differ only near the corners.
//
//     +----+------+----+        A large board: the corners are cut out, twice the steps deep, and put
//     | a  |      |  b |        together. That small board is run with and without stuck corners. The
//     +----+      +----+        seams spoil both runs alike, and never reach what differs, so the
//     |                |        difference is that of the whole board.
//     +----+      +----+
//     | c  |      |  d |        A small board: the kernel steps both runs together, and the second only
//     +----+------+----+        in the top and bottom rows where they have come to differ.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/job.hpp"
#include "lights/setup.hpp"

namespace gridlight::lights {

/// The lights that are on after `steps`, without and with stuck corners. Nothing if two runs are as quick.
std::optional<std::array<std::uint64_t, 2>> count_both_parts(const Setup& setup, std::uint64_t steps,
                                                             const Job& job);

}  // namespace gridlight::lights
