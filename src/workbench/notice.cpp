#include "workbench/notice.hpp"

#include <fmt/core.h>

#include <cctype>

namespace gridlight::workbench {

Notice error_notice(const Error& error, std::string_view source) {
  std::string text = error.what();
  if (const auto& place = error.place()) {
    text = fmt::format("{}{}line {}, column {}: {}", source, source.empty() ? "" : ", ", place->line,
                       place->column, text);
  } else if (!source.empty()) {
    text = fmt::format("{}: {}", source, text);
  }
  if (source.empty())
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
  return {Notice::Tone::error, text.ends_with('.') ? text : text + '.', error.place()};
}

}  // namespace gridlight::workbench
