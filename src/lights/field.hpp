// A board in the kernel's layout, which spends time only where lights change.
//
// Slabs are cut into *patches* of 104 x 64 lights. A *pass* advances the awake ones 12 steps, from one copy
// of the field into the other.
//
//     +---+---+---+        A patch that comes out as it went in, and whose halo did too, will do so again. It
//     |   | ! | ! |        sleeps, with both copies of it equal, until a change reaches its halo. So still
//     +---+---+---+        lights, and oscillators whose period divides 12, cost nothing.
//     |   | !*| ! |
//     +---+---+---+        * changed    ! awake in the next pass
//
// The kernel knows dead edges alone. A wrapping board lies inside a border of 12 lights that is copied from
// its opposite sides before each pass. An open board lies inside a dark margin, and asks for a larger field
// when light comes near the rim.
#pragma once

#include <cstdint>
#include <vector>

#include "base/error.hpp"
#include "base/job.hpp"
#include "lights/setup.hpp"
#include "lights/slabs.hpp"

namespace gridlight::lights {

/// Equal for equal lights; on an open board, also if they have moved.
struct Fingerprint {
  std::uint64_t population = 0;
  std::uint64_t shape = 0;

  bool operator==(const Fingerprint&) const = default;
};

/// The box round the lights of an open board is past the limits of a grid. They can still be counted.
struct Outgrown : Error {
  using Error::Error;
};

class Field {
 public:
  /// The lights of `start`, under the rule, edges and stuck lights of `setup`.
  Field(const Setup& setup, const Snapshot& start);

  /// A board that is one chunk has no halo to go stale, so its passes can be of any length.
  static bool is_one_chunk(Edges edges, Size size) {
    return edges == Edges::dead && size.width <= slab_columns &&
           size.height <= patches_per_chunk * patch_rows;
  }
  int longest_pass() const;

  /// Of a board that is one chunk: its lights after `steps`, and what they would be with `corners` stuck.
  std::array<std::uint64_t, 2> count_paired_runs(const std::array<Point, 4>& corners, int steps);

  /// Advances by up to longest_pass() steps. If it is cancelled, nothing has changed.
  void pass(int steps, const Job& job);

  /// Whether the next pass could reach the rim of an open board.
  bool needs_room() const { return edges_ == Edges::open && occupied_.overlaps(rim_); }

  void move_by(std::int64_t x, std::int64_t y);

  std::uint64_t population() const;
  Fingerprint fingerprint() const;

  /// Throws Outgrown.
  Snapshot snapshot() const;

 private:
  void add_stuck(Point light);
  void wake_round_lights();
  Chunk chunk_of(PatchRange patches);
  void note(PatchRange patches, const Changes& changes);

  /// Calls `visit(rows, mask)` for all words that may hold lights of the board.
  template <class Visit>
  void each_lit_words(Visit visit) const;

  Rule rule_;
  Edges edges_;
  Box board_;  ///< where the start's board lies in the field
  SlabLayout layout_;
  std::int64_t left_;  ///< of the field, in the setup's coordinates
  std::int64_t top_;
  Slabs now_;
  Slabs next_;
  std::vector<std::vector<StuckLight>> stuck_;  ///< by slab, in order of rows

  PatchSet all_;
  PatchSet rim_;
  PatchSet occupied_;
  PatchSet awake_;
  int last_steps_ = 0;
  std::uint64_t patches_stepped_ = 0;
  std::vector<std::pair<PatchRange, Changes>> ranges_;
};

}  // namespace gridlight::lights
