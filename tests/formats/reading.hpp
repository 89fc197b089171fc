#pragma once

#include <string>
#include <string_view>

#include "formats/read.hpp"
#include "formats/write.hpp"

namespace gridlight::test {

/// The bare rows that `text` is read as, or "LINE:COLUMN: message" if it is refused.
inline std::string outcome_of(std::string_view text, const formats::Overrides& overrides = {}) {
  try {
    return formats::to_text(formats::read_puzzle(text, overrides).puzzle);
  } catch (const Error& error) {
    return describe("", error).substr(1);
  }
}

inline lights::Setup setup_of(std::string_view text) {
  return std::get<lights::Setup>(formats::read_puzzle(text).puzzle);
}

}  // namespace gridlight::test
