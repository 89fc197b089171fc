#include "base/error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "base/text.hpp"

namespace gridlight {

Place locate(std::string_view text, std::size_t offset) {
  constexpr std::size_t context = 32;
  std::size_t number = 0;
  std::string_view line = text.substr(0, 0);
  for (std::string_view rest = text; !rest.empty() && rest.data() <= text.data() + offset; ++number)
    line = take_line(rest);

  const std::size_t at = std::min(offset - static_cast<std::size_t>(line.data() - text.data()), line.size());
  std::size_t from = at > context ? at - context : 0;
  while (from > 0 && from < at && continues_character(line[from])) ++from;
  const std::string before = (from > 0 ? "..." : "") + printable(line.substr(from, at - from));
  return {.line = std::max<std::size_t>(number, 1),
          .column = count_characters(line.substr(0, at)) + 1,
          .excerpt = before + printable(line.substr(at), context),
          .mark = count_characters(before)};
}

Error as_error(const std::exception& exception) {
  if (const auto* error = dynamic_cast<const Error*>(&exception)) return *error;
  if (dynamic_cast<const std::bad_alloc*>(&exception) != nullptr)
    return Error("out of memory; close other programs or use a smaller grid");
  return Error(printable(exception.what()));
}

std::string describe(std::string_view source, const Error& error) {
  if (const auto& place = error.place())
    return fmt::format("{}:{}:{}: {}", printable(source), place->line, place->column, error.what());
  return fmt::format("{}: {}", printable(source), error.what());
}

}  // namespace gridlight
