#include "beams/main_loop.hpp"

#include <algorithm>

namespace gridlight::beams {
namespace {

bool is_loop(const StrandGraph& graph, std::uint32_t component) {
  const auto members = graph.members_of(component);
  if (members.size() > 1) return true;
  const std::uint32_t strand = members.front();
  const auto segments = graph.segments_of(strand);
  const bool is_ring = segments.back().to == segments.front().from;
  return is_ring || std::ranges::count(graph.strands[strand].arrows, strand) > 0;
}

}  // namespace

MainLoop::MainLoop(const StrandGraph& graph, const Job& job)
    : layout_(graph.layout),
      roles_(std::size_t{layout_.stride()} * (layout_.floor.height + 2), Fill::zero),
      is_reached_from_(graph.entry_component.size()) {
  std::uint32_t longest = 0;
  for (std::uint32_t component = 1; component < graph.component_count(); ++component) {
    if (!is_loop(graph, component)) continue;
    ++loop_count_;
    if (graph.components[component].length > graph.components[longest].length) longest = component;
  }
  if (loop_count_ == 0) return;

  std::vector<std::uint8_t> is_lit(graph.component_count());
  std::vector<std::uint8_t> leads_there(graph.component_count());
  is_lit[longest] = leads_there[longest] = 1;
  graph.each_arrow_downstream(job, [&](std::uint32_t from, std::uint32_t to) { is_lit[to] |= is_lit[from]; });
  graph.each_arrow_upstream(
      job, [&](std::uint32_t from, std::uint32_t to) { leads_there[from] |= leads_there[to]; });
  for (std::size_t entry = 0; entry < is_reached_from_.size(); ++entry)
    is_reached_from_[entry] = leads_there[graph.entry_component[entry]] != 0;

  graph.each_segment(
      job, [&](std::uint32_t component) { return is_lit[component] != 0; },
      [&](Segment segment, std::uint32_t component) {
        paint(segment, component == longest ? Role::in_loop : Role::lit_by_loop);
      });
  for (int y = 0; y < layout_.floor.height; ++y) {
    const std::uint8_t* const row = &roles_[layout_.spot(0, y)];
    score_ += static_cast<std::uint32_t>(layout_.floor.width - std::count(row, row + layout_.floor.width, 0));
  }
}

void MainLoop::paint(Segment segment, Role role) {
  const auto [first, last] = std::minmax(segment.from, segment.to);
  const bool is_across = last - first < layout_.stride();
  const Spot unit = is_across ? 1 : layout_.stride();
  const Heading onwards = is_across ? Heading::right : Heading::down;
  const auto bits_for = [&](Heading side) {
    return static_cast<std::uint8_t>(static_cast<unsigned>(role) << 2 * index_of(side));
  };
  std::uint8_t* const roles = roles_.data();
  for (Spot spot = first; spot != last; spot += unit) {
    roles[spot] |= bits_for(onwards);
    roles[spot + unit] |= bits_for(opposite(onwards));
  }
}

}  // namespace gridlight::beams
