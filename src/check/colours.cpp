#include "check/colours.hpp"

#include "base/text.hpp"

namespace gridlight::check {

std::string without_colours(std::string_view text) {
  constexpr std::string_view opening = "\033[";
  std::string plain;
  for (std::size_t at = 0; (at = text.find(opening)) != std::string_view::npos;) {
    plain += text.substr(0, at);
    text.remove_prefix(std::min(text.find_first_not_of("0123456789;:?", at + opening.size()), text.size()));
    if (!text.empty() && is_letter(text.front())) text.remove_prefix(1);
  }
  return plain += text;
}

}  // namespace gridlight::check
