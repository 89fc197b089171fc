#include "beams/strands.hpp"

#include <algorithm>
#include <utility>

namespace gridlight::beams {
namespace {

/// Until its component is known, a strand's `component` holds the lowest open strand that it reaches. This
/// bit marks the known ones, and makes them lose every comparison for the lowest.
constexpr std::uint32_t closed = 1U << 31;

class StrandFinder {
 public:
  StrandFinder(const Floor& floor, const Job& job)
      : job_(job.part(0.2, 1)),
        links_(link_pieces(floor, job.part(0, 0.2))),
        // A piece has four ends of segments and at most two of strands, so these never overflow.
        capacity_(links_.pieces.size() + 2),
        graph_{.layout = SpotLayout(floor.size()),
               .segments = {2 * capacity_, Fill::none},
               .strands = {capacity_, Fill::none},
               .components = {capacity_, Fill::none},
               .members = {capacity_, Fill::none},
               .entry_component = {links_.entries.size(), Fill::none}},
        open_(capacity_, Fill::none),
        path_(capacity_, Fill::none) {}

  StrandGraph find() && {
    graph_.strands[0] = {0, 0, {0, 0}, closed};
    graph_.components[0] = {0, 0};
    graph_.members[0] = 0;
    for (std::size_t entry = 0; entry < links_.entries.size(); ++entry) {
      const Link start = links_.entries[entry];
      if (piece(start).strand == 0) explore(start | hits_sentinel);
      graph_.entry_component[entry] = graph_.strands[piece(start).strand].component & ~closed;
    }
    for (std::uint32_t id = 0; id < strand_count_; ++id) graph_.strands[id].component &= ~closed;

    graph_.strands[strand_count_].first_segment = segment_count_;
    graph_.components[component_count_].first_member = member_count_;
    graph_.strands.truncate(strand_count_ + 1);
    graph_.components.truncate(component_count_ + 1);
    graph_.members.truncate(member_count_);
    return std::move(graph_);
  }

 private:
  Piece& piece(Link link) { return links_.pieces[piece_of(link)]; }

  /// Follows light from `start` to the end of the strand. Returns the last link: `start` if it is a ring.
  Link follow(Link start, std::uint32_t id, std::uint32_t& length) {
    Piece* const pieces = links_.pieces.data();
    Segment* const segments = graph_.segments.data();
    const int shift = graph_.layout.shift;
    std::uint32_t count = segment_count_;
    Piece* here = &pieces[piece_of(start)];
    Link link = start;
    do {
      here->strand = id;
      const Spot from = here->spot;
      link = here->next[link & 3];
      here = &pieces[piece_of(link)];
      const Spot distance = std::max(from, here->spot) - std::min(from, here->spot);
      length += (distance >> shift) + (distance & ((1U << shift) - 1));
      segments[count++] = {from, here->spot};
      if (count % 65536 == 0) job_.report<std::size_t>(count, graph_.segments.size());
    } while (link < hits_flat_side && link != start);
    segment_count_ = count;
    return link;
  }

  /// Follows the strand from a sentinel, or both ways from a splitter. Its arrows hold links until they are
  /// explored.
  std::uint32_t open_strand(Link arrival) {
    const std::uint32_t id = strand_count_++;
    const Link start = arrival & (hits_flat_side - 1);
    Strand strand{segment_count_, 0, {0, 0}, id};
    const auto arrow_at = [&](Link end) -> Link {
      if (end >= hits_sentinel) piece(end).strand = id;
      // On a large floor each piece is a cache miss, and these two are likely to be wanted soon.
      for (const Link way : {end & 3, (end & 3) ^ 2}) __builtin_prefetch(&piece(piece(end).next[way]));
      return (end & hits_flat_side) != 0 ? end : 0;
    };

    const Link end = follow(start, id, strand.length);
    strand.arrows[0] = arrow_at(end);
    if (arrival < hits_sentinel && end != start)
      strand.arrows[1] = arrow_at(follow(start ^ 2, id, strand.length));
    graph_.strands[id] = strand;
    open_[open_count_++] = id;
    return id;
  }

  void close_component(std::uint32_t root) {
    Component component{member_count_, 0};
    for (std::uint32_t id = 0; id != root;) {
      id = open_[--open_count_];
      graph_.strands[id].component = component_count_ | closed;
      component.length += graph_.strands[id].length;
      graph_.members[member_count_++] = id;
      if (member_count_ % 65536 == 0) job_.check();
    }
    graph_.components[component_count_++] = component;
  }

  void explore(Link sentinel) {
    std::uint32_t depth = 0;
    std::uint32_t id = open_strand(sentinel);
    std::uint32_t arrow = 0;
    while (true) {
      Strand& strand = graph_.strands[id];
      if (arrow < 2) {
        const Link link = strand.arrows[arrow];
        const std::uint32_t target = link != 0 ? piece(link).strand : 0;
        if (link != 0 && target == 0) {
          // Come back to this arrow when its strand is done.
          path_[depth++] = id << 1 | arrow;
          arrow = 0;
          id = open_strand(link);
        } else {
          strand.arrows[arrow++] = target;
          strand.component = std::min(strand.component, graph_.strands[target].component);
        }
        continue;
      }
      if (strand.component == id) close_component(id);
      if (depth == 0) return;
      const std::uint32_t child = id;
      id = path_[--depth] >> 1;
      arrow = path_[depth] & 1;
      Strand& parent = graph_.strands[id];
      parent.arrows[arrow++] = child;
      parent.component = std::min(parent.component, strand.component);
      if (depth % 65536 == 65535) job_.check();
    }
  }

  Job job_;
  Links links_;
  std::size_t capacity_;
  StrandGraph graph_;
  Buffer<std::uint32_t> open_;  ///< strands whose component is not known yet
  Buffer<std::uint32_t> path_;  ///< strand << 1 | arrow, from the entry to the strand in hand
  std::uint32_t segment_count_ = 0;
  std::uint32_t strand_count_ = 1;
  std::uint32_t component_count_ = 1;
  std::uint32_t member_count_ = 1;
  std::uint32_t open_count_ = 0;
};

}  // namespace

StrandGraph find_strands(const Floor& floor, const Job& job) { return StrandFinder(floor, job).find(); }

}  // namespace gridlight::beams
