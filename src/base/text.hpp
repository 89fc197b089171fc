#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridlight {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_space(char c) { return is_blank(c) || c == '\n' || c == '\r'; }
constexpr bool is_among(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }
constexpr bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

/// Removes the first line from `text`, whichever way it ends, and returns it without its end.
std::string_view take_line(std::string_view& text);

/// Removes the first character from `text`, which is not empty, and returns it. A byte that is not UTF-8
/// counts as one.
std::string_view take_character(std::string_view& text);

/// Removes `prefix` from `text` if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix);

/// Removes a decimal integer from the front of `text`, if one is there and fits.
template <class Integer>
std::optional<Integer> take_integer(std::string_view& text) {
  Integer value{};
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (problem != std::errc{}) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return value;
}

template <class Integer>
std::optional<Integer> parse_integer(std::string_view text) {
  const auto value = take_integer<Integer>(text);
  return text.empty() ? value : std::nullopt;
}

/// Removes a decimal fraction from the front of `text`, if one is there.
std::optional<double> take_real(std::string_view& text);

/// A whole number as people type it: 1000000, 1,000,000, 1_000_000, 1e6 or 10^6.
std::optional<std::uint64_t> parse_count(std::string_view text);

std::string_view trim(std::string_view text, std::string_view characters = " \t");
void replace_all(std::string& text, std::string_view old_part, std::string_view new_part);
std::string lower_case(std::string_view text);
/// With a capital first letter, if that is one of a to z.
std::string capitalised(std::string_view text);
std::size_t count_characters(std::string_view text);

/// `text` with control characters and broken UTF-8 escaped, cut short after `most` characters.
std::string printable(std::string_view text, std::size_t most = std::string_view::npos);

/// "1,234,567".
std::string with_commas(std::uint64_t number);

/// The same, but for a number that would take much room "2e15" or the bare digits.
std::string in_short(std::uint64_t number);

/// "1 row", "2 rows".
std::string counted(std::uint64_t number, std::string_view noun);

}  // namespace gridlight
