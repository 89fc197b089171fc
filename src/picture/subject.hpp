#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "lights/replay.hpp"
#include "picture/options.hpp"
#include "picture/source.hpp"
#include "scene/view.hpp"

namespace gridlight::picture {

/// A frame's place in a run: `fraction` of the way from the step before to `step`.
struct Moment {
  std::uint64_t step = 0;
  double fraction = 1;
  float heat = 1;  ///< of the beams' heads
};

struct Shot {
  scene::View view;
  std::string headline;
  std::string details;
};

/// The run that is pictured. In a sweep, its steps are the turns of the entries.
class Subject {
 public:
  Subject(const Source& source, const Options& options, const Job& job);

  std::uint64_t last_step() const { return last_step_; }
  bool is_open() const { return replay_ && !replay_->setup().has_corners(); }

  Shot at(Moment moment, const Job& job);
  Shot at_end(const Job& job) {
    return at({last_step_, 1, run_ && last_step_ < run_->arrivals().last_step() ? 1.0F : 0.0F}, job);
  }

 private:
  Shot beams_at(Moment moment) const;
  Shot sweep_at(int turn, const Job& job);
  Shot lights_at(Moment moment, const Job& job);
  std::shared_ptr<const scene::LightsFrame> frame_at(std::uint64_t step, const Job& job);

  Options options_;
  std::uint64_t last_step_ = 0;
  std::string title_;

  std::shared_ptr<const scene::BeamsRun> run_;
  std::shared_ptr<const scene::Ranking> ranking_;
  std::optional<lights::Replay> replay_;
};

}  // namespace gridlight::picture
