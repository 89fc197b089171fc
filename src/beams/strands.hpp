// Reversed light goes back the way it came, so a floor falls apart into *strands*: paths through mirrors and
// along splitters, and end at the edge or on a splitter's flat side, or close on themselves.
//
//            B                 Light that hits a flat side lights that splitter's whole strand. So strands
//     A >>>>>|   /BBBB|        form a graph, with at most two arrows out of each: here A -> B -> C. An entry
//            B   B    C        lights its own strand and all that the arrows lead to.
//            \BBB/    C
//
// Strands that light each other form a *component*, and are always lit together. Tarjan's algorithm finds the
// components, and follows each strand when it first comes to it: what no entry lights is never touched. It
// keeps its own stack, since the graph is millions deep.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/buffer.hpp"
#include "base/job.hpp"
#include "beams/floor.hpp"
#include "beams/links.hpp"

namespace gridlight::beams {

/// A straight stretch of a strand. It owns `from` and the spots between; `to` belongs to what comes next.
struct Segment {
  Spot from;
  Spot to;

  /// What to add to a spot to get the next. For left and up the sum wraps round, and so subtracts.
  Spot increment(Spot stride) const {
    const Spot unit = (from ^ to) < stride ? 1 : stride;
    return from < to ? unit : 0 - unit;
  }
};

struct Strand {
  std::uint32_t first_segment;
  std::uint32_t length;                 ///< in spots; no less than its tiles
  std::array<std::uint32_t, 2> arrows;  ///< the strands that it lights
  std::uint32_t component;
};

struct Component {
  std::uint32_t first_member;
  std::uint32_t length;
};

/// Strand 0 and component 0 are empty: arrows that leave the floor point there. An arrow between components
/// always points to a lower number.
struct StrandGraph {
  SpotLayout layout;
  Buffer<Segment> segments;
  Buffer<Strand> strands;                 ///< and one more, that ends the last
  Buffer<Component> components;           ///< and one more, that ends the last
  Buffer<std::uint32_t> members;          ///< strands, in the order of their components
  Buffer<std::uint32_t> entry_component;  ///< by entry number

  std::uint32_t component_count() const { return static_cast<std::uint32_t>(components.size() - 1); }

  std::span<const Segment> segments_of(std::uint32_t strand) const {
    return {&segments[strands[strand].first_segment], &segments[strands[strand + 1].first_segment]};
  }

  std::span<const std::uint32_t> members_of(std::uint32_t component) const {
    return {&members[components[component].first_member], &members[components[component + 1].first_member]};
  }

  /// Calls `visit(from, to)` with the components of each strand's two arrows, so that all arrows into a
  /// component come before any out of it.
  template <class Visit>
  void each_arrow_downstream(const Job& job, Visit visit) const {
    for (std::size_t i = members.size(); i-- > 0;) visit_arrows(i, job, visit);
  }

  /// The same in reverse: all arrows out of a component come before any into it.
  template <class Visit>
  void each_arrow_upstream(const Job& job, Visit visit) const {
    for (std::size_t i = 0; i < members.size(); ++i) visit_arrows(i, job, visit);
  }

  /// Calls `visit(segment, component)` for every segment of the components that are `wanted`.
  template <class Wanted, class Visit>
  void each_segment(const Job& job, Wanted wanted, Visit visit) const {
    std::uint32_t visited = 0;
    for (std::uint32_t strand = 0; strand < members.size(); ++strand) {
      if (!wanted(strands[strand].component)) continue;
      for (const Segment& segment : segments_of(strand)) {
        if (++visited % 1024 == 0) job.check();
        visit(segment, strands[strand].component);
      }
    }
  }

 private:
  template <class Visit>
  void visit_arrows(std::size_t member, const Job& job, Visit& visit) const {
    if (member % 65536 == 0) job.check();
    const Strand& strand = strands[members[member]];
    for (const std::uint32_t target : strand.arrows) visit(strand.component, strands[target].component);
  }
};

StrandGraph find_strands(const Floor& floor, const Job& job);

}  // namespace gridlight::beams
