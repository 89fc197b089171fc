#include "base/text.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <limits>

namespace gridlight {
namespace {

/// Whether a terminal would act on the character, or reorder its neighbours, instead of showing it.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x200B && c <= 0x200F) ||
         (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
}

}  // namespace

std::string_view take_line(std::string_view& text) {
  // Searching a window at a time keeps a file with CR alone from costing its whole length per line.
  constexpr std::size_t window = 512;
  std::size_t end = 0;
  for (bool found = false; !found && end < text.size();) {
    const std::string_view part = text.substr(end, window);
    const std::size_t feed = std::min(part.find('\n'), part.size());
    const std::size_t length = std::min(part.substr(0, feed).find('\r'), feed);
    found = length < part.size();
    end += length;
  }
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(end);
  // CR CR LF is what a Windows file becomes when it is converted a second time.
  for (const std::string_view ending : {"\n", "\r\n", "\r\r\n", "\r"})
    if (take_prefix(text, ending)) break;
  return line;
}

std::string_view take_character(std::string_view& text) {
  constexpr std::size_t longest_character = 4;
  const char* const valid_end =
      utf8::find_invalid(text.data(), text.data() + std::min(text.size(), longest_character));
  const char* end = text.data();
  if (valid_end == end) {
    ++end;
  } else {
    utf8::unchecked::advance(end, 1);
  }
  const std::string_view character(text.data(), end);
  text.remove_prefix(character.size());
  return character;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::optional<double> take_real(std::string_view& text) {
  double value = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return problem == std::errc{} ? std::optional(value) : std::nullopt;
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
  text = trim(text);
  if (take_prefix(text, "10^")) return parse_count("1e" + std::string(text));
  std::optional<std::uint64_t> count = take_integer<std::uint64_t>(text);
  const auto append = [&](std::uint64_t scale, std::uint64_t digits) {
    if (*count > (std::numeric_limits<std::uint64_t>::max() - digits) / scale) return count.reset();
    *count = *count * scale + digits;
  };
  for (; count && text.size() > 3 && is_among(text.front(), ",_ "); text.remove_prefix(4)) {
    const auto group = parse_integer<std::uint64_t>(text.substr(1, 3));
    group ? append(1000, *group) : count.reset();
  }
  if (text.empty()) return count;
  const bool has_power = take_prefix(text, "e") || take_prefix(text, "E");
  const auto zeros = has_power ? parse_integer<std::uint8_t>(text) : std::nullopt;
  for (int i = 0; count && i < zeros; ++i) append(10, 0);
  return zeros ? count : std::nullopt;
}

std::string_view trim(std::string_view text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

void replace_all(std::string& text, std::string_view old_part, std::string_view new_part) {
  for (std::size_t at = 0; (at = text.find(old_part, at)) != std::string::npos; at += new_part.size())
    text.replace(at, old_part.size(), new_part);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower)
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  return lower;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result.front() >= 'a' && result.front() <= 'z')
    result.front() = static_cast<char>(result.front() - 'a' + 'A');
  return result;
}

std::size_t count_characters(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continues_character));
}

std::string printable(std::string_view text, std::size_t most) {
  std::string shown;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == most) return shown + "...";
    const std::string_view character = take_character(text);
    if (!utf8::is_valid(character.begin(), character.end())) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(character.front()));
    } else if (const std::uint32_t c = utf8::unchecked::peek_next(character.begin()); is_control(c)) {
      shown += c < 0x80 ? fmt::format("\\x{:02x}", c) : fmt::format("\\u{:04x}", c);
    } else {
      shown += character;
    }
  }
  return shown;
}

std::string with_commas(std::uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string in_short(std::uint64_t number) {
  constexpr std::size_t most_zeros = 9;
  constexpr std::size_t most_grouped = 15;
  const std::string digits = std::to_string(number);
  const std::size_t end = digits.find_last_not_of('0') + 1;
  if (digits.size() - end <= most_zeros) return digits.size() > most_grouped ? digits : with_commas(number);
  return fmt::format("{}e{}", digits.substr(0, end), digits.size() - end);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace gridlight
