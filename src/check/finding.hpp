#pragma once

#include <cstdint>
#include <string>

#include "beams/entry.hpp"
#include "check/fault.hpp"

namespace gridlight::check {

/// A known mistake that gives the user's result. Nothing in it tells the right answer for their input.
struct Finding {
  std::string id = {};
  std::string title = {};
  std::string explanation = {};  ///< two sentences
  std::string variant = {};      ///< such as "after 100 ticks"; may be empty
  std::string tiny_grid = {};
  std::string tiny_question = {};  ///< such as "Part 1 after 2 steps"
  std::uint64_t tiny_right = 0;
  std::uint64_t tiny_faulty = 0;
  Fault fault = {};
  beams::Entry entry = {};  ///< beams: from which the faulty rule gives the user's result
};

}  // namespace gridlight::check
