#include "picture/storyboard.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::picture {
namespace {

/// Of the first frame and the last together.
constexpr double longest_hold = 2;

constexpr int gif_frames_a_second = 25;
/// Browsers show a frame with a shorter delay for a tenth of a second.
constexpr int fewest_gif_ticks = 2;

double default_seconds(Story story, double steps, bool is_calm) {
  if (story == Story::beams) return std::clamp(steps / 8, 1.0, 8.0);
  if (story == Story::sweep) return std::clamp(steps / 4, 1.0, 16.0);
  const double seconds = std::clamp(steps / 2, 1.0, 10.0);
  return is_calm ? std::clamp(steps / calm_frames_a_second, seconds, 30.0) : seconds;
}

/// Beams glide, and the rest fades. In a GIF that is worth its bytes only for the lights of a short run.
double useful_frames(Story story, double steps, const Timing& timing) {
  if (timing.is_calm) return steps;
  if (timing.medium == Medium::mp4) return steps > 0 ? HUGE_VAL : 0;
  if (story == Story::beams) return steps * 8;
  return story == Story::lights && steps <= 25 ? steps * 6 : steps;
}

int frames_in(int ticks, const Timing& timing) {
  const int rate = ticks_a_second(timing.medium);
  if (timing.is_calm) return ticks * calm_frames_a_second / rate;
  if (timing.medium == Medium::mp4) return ticks;
  return std::max(ticks * gif_frames_a_second / rate, std::min(fewest_frames, ticks / fewest_gif_ticks));
}

scene::Moment moment_at(Story story, std::uint64_t last_step, int frame, int frames) {
  // The last step may be 10^18, so the product is taken apart.
  const auto count = static_cast<std::uint64_t>(frames);
  const std::uint64_t spare = last_step % count * frame;
  const std::uint64_t whole = last_step / count * frame + spare / count;
  const double part = static_cast<double>(spare % count) / frames;
  if (story == Story::beams) {
    const double frames_to_cool = std::max(frames / 25.0, 1.0);
    return {.step = whole,
            .fraction = part,
            .heat = static_cast<float>(std::min((frames - frame) / frames_to_cool, 1.0))};
  }
  const double frames_a_step = frames / static_cast<double>(last_step);
  if (frames_a_step < 2) return {whole};
  if (story == Story::sweep)
    return {.step = whole, .fade = static_cast<float>(std::min(2 * (part + 1 / frames_a_step), 1.0))};
  // Where there is time, a step rests before it fades into the next.
  const double rest = frames_a_step >= 6 ? 0.5 : 0;
  if (part <= rest) return {whole};
  return {.step = whole + 1, .fade = static_cast<float>((part - rest) / (1 - rest))};
}

}  // namespace

Storyboard plan_story(Story story, scene::Moment end, const Timing& timing) {
  const auto steps = static_cast<double>(end.step);
  const int rate = ticks_a_second(timing.medium);
  const double seconds =
      timing.seconds.value_or(default_seconds(story, steps, timing.is_calm) + longest_hold);
  const int whole = static_cast<int>(std::lround(seconds * rate));
  const int held = static_cast<int>(std::min(longest_hold, seconds / 3) * rate);
  const int shortest = timing.is_calm                 ? rate / calm_frames_a_second
                       : timing.medium == Medium::gif ? fewest_gif_ticks
                                                      : 1;
  const int opening = std::max(held / 4, shortest);
  const int closing = std::max(held - opening, shortest);
  const int run = whole - opening - closing;
  int frames =
      static_cast<int>(std::min<double>(frames_in(run, timing), useful_frames(story, steps, timing)));
  if (timing.most_frames) frames = std::min(frames, *timing.most_frames - 2);
  if (frames <= 0) return {{end, whole}};

  Storyboard board = {{end, opening}};
  const auto start_of = [&](int frame) { return static_cast<int>(std::int64_t{run} * frame / frames); };
  for (int frame = 0; frame < frames; ++frame)
    board.push_back({moment_at(story, end.step, frame, frames), start_of(frame + 1) - start_of(frame)});
  board.push_back({end, closing});
  return board;
}

}  // namespace gridlight::picture
