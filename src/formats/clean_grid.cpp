#include "formats/clean_grid.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/characters.hpp"

namespace gridlight::formats {

std::optional<Puzzle> read_clean_grid(std::string_view text, std::optional<Kind> kind) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  std::string_view rest = text;
  const std::string_view first = take_line(rest);
  const std::size_t stride = text.size() - rest.size();
  const std::string_view line_end = text.substr(first.size(), stride - first.size());
  if (first.empty() || (text.size() - first.size()) % stride != 0) return std::nullopt;
  if (!consists_of(first, is_symbol)) return std::nullopt;
  for (std::size_t at = first.size(); at < text.size(); at += stride)
    for (std::size_t i = 0; i < line_end.size(); ++i)
      if (text[at + i] != line_end[i]) return std::nullopt;

  if (!kind) kind = kind_of_first_symbol(text);
  if (!kind) return std::nullopt;
  const auto height = static_cast<std::int64_t>(divide_up(text.size(), stride));
  return read_even_rows(text, *kind, checked_size(std::ssize(first), height, max_cells(*kind)), stride);
}

std::optional<Puzzle> read_even_rows(std::string_view text, Kind kind, Size size, std::size_t stride) {
  if (kind == Kind::beams) return beams::Floor::from_rows(text, size, stride);
  auto board = BitGrid::from_rows(text, size, stride);
  if (!board) return std::nullopt;
  return lights::Setup{std::move(*board)};
}

std::optional<Kind> kind_of_first_symbol(std::string_view text) {
  static constexpr ByteSet tells_kind("#/\\|-");
  const std::size_t first = index_of(text, tells_kind);
  if (first == text.size()) return std::nullopt;
  return text[first] == '#' ? Kind::lights : Kind::beams;
}

}  // namespace gridlight::formats
