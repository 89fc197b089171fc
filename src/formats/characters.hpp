// The characters of plain grids, and of the code round them.
#pragma once

#include <string_view>

#include "base/byte_set.hpp"
#include "base/text.hpp"

namespace gridlight::formats {

inline constexpr ByteSet is_symbol(".#/\\|-");
inline constexpr ByteSet is_bit("01");
inline constexpr ByteSet is_quote("\"'`");
inline constexpr ByteSet is_opener("[{(");
inline constexpr ByteSet is_bracket("[{(]})");
inline constexpr ByteSet is_white(" \t\r\n");

/// What may stand between the cells of a spaced row.
inline constexpr ByteSet is_separator(" \t\r\n,;\"'");

/// All of ASCII but the zero byte.
inline constexpr ByteSet is_ascii = ByteSet::from_to(1, 127);

inline std::size_t count_visible(std::string_view text) {
  return (consists_of(text, is_ascii) ? text.size() : count_characters(text)) - count_of(text, is_separator);
}

/// A line is a row if at least half of its visible characters are cells.
constexpr bool makes_row(std::size_t cells, std::size_t visible) { return cells > 0 && 2 * cells >= visible; }

/// From the first cell on that touches the one before; empty if none does. The backslashes of a pair may
/// touch, as may the bytes of a character.
inline std::string_view find_unspaced(std::string_view row) {
  for (std::size_t at = 0; (at += index_of_two_others(row.substr(at), is_separator)) < row.size(); ++at)
    if (row.substr(at, 2) != "\\\\" && !continues_character(row[at + 1])) return row.substr(at + 1);
  return {};
}

inline bool is_spaced(std::string_view row) { return find_unspaced(row).empty() && holds(row, is_separator); }

}  // namespace gridlight::formats
