#pragma once

#include <nlohmann/json.hpp>

#include "cli/terminal.hpp"

namespace gridlight::cli {

using Json = nlohmann::ordered_json;

/// Prints one line of ASCII. A file's name need not be UTF-8, so bytes that are not are replaced.
inline void print_json(const Json& object) {
  print(object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n');
}

}  // namespace gridlight::cli
