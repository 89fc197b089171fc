#include "picture/storyboard.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::picture {
namespace {

constexpr double longest_hold = 1.5;
constexpr double frames_a_second = 25;
/// Browsers show a frame with a shorter delay for a tenth of a second.
constexpr double shortest_delay = 0.02;

/// A light that changes is drawn this far on its way, so that a blinker shimmers and does not flash.
constexpr float lights_fade = 0.72F;

double default_seconds(Story story, double steps) {
  switch (story) {
    case Story::beams: return std::clamp(steps / 8, 1.0, 8.0);
    case Story::sweep: return std::clamp(steps / 4, 1.0, 16.0);
    case Story::lights: break;
  }
  return std::clamp(steps / 2, 1.0, 10.0);
}

/// Beams glide, and so do the lights of a short run. Other frames would only repeat a step.
double useful_frames(Story story, double steps) {
  if (story == Story::beams) return steps * 8;
  return story == Story::lights && steps <= 25 ? steps * 6 : steps;
}

scene::Moment moment_at(Story story, std::uint64_t last_step, int frame, int frames) {
  // The last step may be 10^18, so the product is taken apart.
  const auto count = static_cast<std::uint64_t>(frames);
  const std::uint64_t spare = last_step % count * frame;
  const std::uint64_t whole = last_step / count * frame + spare / count;
  const double part = static_cast<double>(spare % count) / frames;
  if (story == Story::sweep || frame == 0) return {whole};
  if (story == Story::beams) {
    const double frames_to_cool = std::max(frames / 25.0, 1.0);
    return {.step = whole,
            .fraction = part,
            .heat = static_cast<float>(std::min((frames - frame) / frames_to_cool, 1.0))};
  }
  if (count < 3 * last_step) return {.step = whole, .fade = lights_fade};
  return {.step = whole + 1, .fade = static_cast<float>(std::clamp(2 * part - 1, 0.0, 1.0))};
}

}  // namespace

Storyboard plan_story(Story story, std::uint64_t last_step, std::optional<double> seconds, int most_frames) {
  const auto steps = static_cast<double>(last_step);
  const double whole = seconds.value_or(default_seconds(story, steps) + longest_hold);
  const double run = whole - std::min(longest_hold, whole / 4);
  const double smooth =
      std::max(run * frames_a_second, std::min<double>(fewest_frames, run / shortest_delay));
  const int frames = static_cast<int>(std::min({smooth, useful_frames(story, steps), most_frames - 1.0}));

  Storyboard board;
  const auto start_of = [&](int frame) {
    return frames > 0 ? static_cast<int>(std::lround(100 * run * frame / frames)) : 0;
  };
  for (int frame = 0; frame < frames; ++frame)
    board.cues.push_back({moment_at(story, last_step, frame, frames), start_of(frame + 1) - start_of(frame)});
  board.hold = static_cast<int>(std::lround(100 * whole)) - start_of(frames);
  return board;
}

}  // namespace gridlight::picture
