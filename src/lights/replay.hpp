#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "base/job.hpp"
#include "lights/runner.hpp"

namespace gridlight::lights {

/// The lights at any step, in any order. It leaves checkpoints on its way, and goes back from the nearest.
class Replay {
 public:
  static constexpr std::size_t default_memory = std::size_t{256} << 20;

  explicit Replay(Setup setup, std::size_t memory = default_memory)
      : setup_(std::move(setup)), memory_(memory) {}

  Snapshot at(std::uint64_t step, const Job& job = {});

  const Setup& setup() const { return setup_; }
  std::size_t checkpoint_bytes() const { return bytes_; }

 private:
  Snapshot keep_checkpoint(std::uint64_t focus);

  Setup setup_;
  std::size_t memory_;
  std::optional<Runner> runner_;
  std::map<std::uint64_t, Snapshot> checkpoints_;
  std::size_t bytes_ = 0;
};

}  // namespace gridlight::lights
