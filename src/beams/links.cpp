#include "beams/links.hpp"

#include <utility>

#include "beams/entry.hpp"

namespace gridlight::beams {
namespace {

constexpr unsigned right = index_of(Heading::right);
constexpr unsigned down = index_of(Heading::down);
constexpr unsigned left = index_of(Heading::left);
constexpr unsigned up = index_of(Heading::up);

/// By a piece's symbol and the heading that meets it: the link to it, less its number.
constexpr auto arrivals = [] {
  std::array<std::array<Link, 4>, 128> table{};
  for (const char symbol : piece_symbols)
    for (const Heading heading : all_headings)
      table[static_cast<unsigned char>(symbol)][index_of(heading)] =
          index_of(deflect(Tile{symbol}, heading)) | (splits(Tile{symbol}, heading) ? hits_flat_side : 0);
  return table;
}();

}  // namespace

Links link_pieces(const Floor& floor, const Job& job) {
  const auto [width, height] = floor.size();
  const SpotLayout layout(floor.size());
  const std::size_t words = divide_up(width, 64);

  Buffer<std::uint64_t> marks(words * height, Fill::none);
  const std::size_t total = entry_count(floor.size()) + floor.mark_pieces(marks.data());

  Links links{{total, Fill::none}, {static_cast<std::size_t>(entry_count(floor.size())), Fill::none}};
  Piece* const pieces = links.pieces.data();
  Link count = 0;
  const auto add_sentinel = [&](int x, int y, int entry, unsigned inwards, Link first) {
    pieces[count] = {{first, first, first, first}, layout.spot(x, y), 0};
    links.entries[entry] = count << 2 | inwards;
    return count++ << 2 | hits_sentinel;
  };

  Buffer<Link> above(width, Fill::none);
  for (int x = 0; x < width; ++x) above[x] = add_sentinel(x, -1, x, down, 0);
  for (int y = 0; y < height; ++y) {
    if (y % 64 == 0) job.report(y, height);
    const char* const row = floor.row(y).data();
    const Spot row_start = layout.spot(0, y);
    Link behind = add_sentinel(-1, y, 2 * width + y, right, 0);
    for (std::size_t word = 0; word < words; ++word) {
      for (std::uint64_t bits = marks[y * words + word]; bits != 0; bits &= bits - 1, ++count) {
        const auto x = static_cast<Spot>(64 * word + std::countr_zero(bits));
        const auto& arrival = arrivals[static_cast<unsigned char>(row[x])];
        const Link self = count << 2;
        pieces[count - 1].next[right] = self | arrival[right];
        pieces[piece_of(above[x])].next[down] = self | arrival[down];
        Piece& piece = pieces[count];
        piece.next[left] = std::exchange(behind, self | arrival[left]);
        piece.next[up] = std::exchange(above[x], self | arrival[up]);
        piece.spot = row_start + x;
        piece.strand = 0;
      }
    }
    pieces[piece_of(behind)].next[right] = add_sentinel(width, y, 2 * width + height + y, left, behind);
  }
  for (int x = 0; x < width; ++x)
    pieces[piece_of(above[x])].next[down] = add_sentinel(x, height, width + x, up, above[x]);
  return links;
}

}  // namespace gridlight::beams
