// Follows beams as a plain program does, a tile at a time and with a visited set.
#pragma once

#include <deque>

#include "base/job.hpp"
#include "check/mistakes/beam_rule.hpp"

namespace gridlight::check {

class BeamWalker {
 public:
  /// Told of each beam that passes a tile: the headings with which it leaves, and the tick, from 1.
  using OnPassage = std::function<void(Beam, Headings ways, std::uint32_t tick)>;

  /// The floor must outlive it.
  BeamWalker(const beams::Floor& floor, Walk walk);

  /// What the walk keeps between entries carries over to the next call.
  const Light& follow(Beam start, const OnPassage& on_passage = {});
  std::uint64_t score(Beam start) { return walk_.count(follow(start)); }

  /// At least the score from `start`, and far less work: its light is added to that of the last walks, which
  /// most beams soon join. It is `endless` for a walk in which light that joins other light may go another
  /// way.
  std::uint64_t most_score(Beam start);

 private:
  struct Moving {
    Beam beam;
    std::uint32_t tick;
  };

  /// What the walk says of one tile and heading, looked up once.
  struct Passage {
    Headings mark = 0;
    std::optional<beams::Heading> first = {};
    std::optional<beams::Heading> second = {};

    Headings ways() const { return (first ? only(*first) : 0) | (second ? only(*second) : 0); }
  };

  const Light& spread(Beam start, const OnPassage& on_passage);
  Passage passage_of(beams::Tile tile, beams::Heading heading, const Walk::ByPassage& ways) const;
  Point tile_under(Point place) const;

  const beams::Floor& floor_;
  Walk walk_;
  std::vector<std::uint8_t> tiles_;  ///< by place: an index of `passages_`
  std::vector<std::array<Passage, 4>> passages_;
  std::vector<Headings> visited_;
  std::deque<Moving> waiting_;
  Light light_;
};

}  // namespace gridlight::check
