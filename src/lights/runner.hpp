// Any number of steps. Every bounded board ends in a cycle, and Brent's method finds one with a single
// remembered state, the *anchor*, which moves up to the present each time its age has doubled:
//
//     anchor          anchor                          anchor
//       |---|---|---|---|---|---|---|---|---|---|---|---|---|---|=== equal: jump by whole cycles ===>
//
// The board is looked at every 120 steps, and only its fingerprint is kept. When one comes back, the whole
// board is kept and compared a cycle later, so a jump never rests on a hash. On an open board the same
// lights in another place count too, and so a spaceship flies any distance at once.
#pragma once

#include <cstdint>
#include <optional>

#include "base/job.hpp"
#include "lights/field.hpp"
#include "lights/setup.hpp"

namespace gridlight::lights {

/// From step `since` on, the lights are the same `length` steps later, moved by (dx, dy). Neither number
/// need be the least.
struct Repeat {
  std::uint64_t since = 0;
  std::uint64_t length = 0;
  std::int64_t dx = 0;
  std::int64_t dy = 0;

  bool moves() const { return dx != 0 || dy != 0; }
};

class Runner {
 public:
  explicit Runner(const Setup& setup) : Runner(setup, {setup.board}, 0) {}

  /// Continues from the lights of an earlier run at `step`.
  Runner(Setup setup, const Snapshot& lights, std::uint64_t step, std::optional<Repeat> repeat = {});

  /// If it is cancelled, the runner stands at some step on the way.
  void advance_to(std::uint64_t target, const Job& job = {});

  std::uint64_t step() const { return step_; }
  std::uint64_t population() const { return field_.population(); }
  Fingerprint fingerprint() const { return field_.fingerprint(); }
  Snapshot snapshot() const { return field_.snapshot(); }
  const std::optional<Repeat>& repeat() const { return repeat_; }

 private:
  struct Anchor {
    std::uint64_t step;
    Fingerprint fingerprint;
    std::optional<Snapshot> lights;
  };

  void look_for_repeat();
  void jump_towards(std::uint64_t target);

  Setup setup_;
  Field field_;
  std::uint64_t step_;
  std::optional<Repeat> repeat_;
  std::optional<Anchor> anchor_;
  std::uint64_t next_look_;
  std::uint64_t anchor_life_;
};

}  // namespace gridlight::lights
