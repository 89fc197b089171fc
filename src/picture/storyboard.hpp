#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scene/moment.hpp"

namespace gridlight::picture {

enum class Story { beams, sweep, lights };

struct Cue {
  scene::Moment moment;
  int hundredths = 0;
};

/// Which moments a GIF shows, and for how long. They come from step numbers, never from a clock. The frame
/// after the last of these is the run's end, held for `hold` hundredths of a second.
struct Storyboard {
  std::vector<Cue> cues;
  int hold = 0;

  int count() const { return static_cast<int>(cues.size()) + 1; }
};

/// The fewest frames that a limit on the size may leave of a run with as many steps.
constexpr int fewest_frames = 50;

Storyboard plan_story(Story story, std::uint64_t last_step, std::optional<double> seconds, int most_frames);

}  // namespace gridlight::picture
