#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "picture/options.hpp"
#include "scene/moment.hpp"

namespace gridlight::picture {

enum class Story { beams, sweep, lights };

/// A GIF counts time in hundredths of a second, and an MP4 in frames.
constexpr int ticks_a_second(Medium medium) { return medium == Medium::mp4 ? 30 : 100; }

struct Cue {
  scene::Moment moment;
  int ticks = 0;
};

/// Which moments a film shows, and for how long. They come from step numbers, never from a clock. The run's
/// end comes last, and also first, since the first frame is a film's thumbnail.
using Storyboard = std::vector<Cue>;

/// The fewest frames that a limit on the size may leave of a run with as many steps.
constexpr int fewest_frames = 50;

/// So few pictures a second cannot flash three times.
constexpr int calm_frames_a_second = 5;

struct Timing {
  Medium medium = Medium::gif;
  std::optional<double> seconds = {};
  std::optional<int> most_frames = {};
  bool is_calm = false;  ///< keeps to `calm_frames_a_second`
};

Storyboard plan_story(Story story, scene::Moment end, const Timing& timing);

}  // namespace gridlight::picture
