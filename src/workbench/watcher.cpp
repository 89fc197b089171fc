#include "workbench/watcher.hpp"

#include <fmt/core.h>

#include "workbench/reading.hpp"

namespace gridlight::workbench {

void Watcher::look() {
  const Document& document = bench_.document();
  const Origin& origin = document.origin();
  if (document.is_unsaved() || is_busy()) return;
  const auto stamp = platform::stamp_of(origin.path);
  if (!stamp || stamp == origin.stamp || stamp == passed_over_) return;

  passed_over_ = stamp;
  const auto is_still_wanted = [this, revision = document.revision()] {
    const bool is_wanted = bench_.document().revision() == revision;
    if (!is_wanted) passed_over_.reset();
    return is_wanted;
  };
  const auto task = [=, this, origin = origin](const Job& job) {
    return [=, this, reading = read_from_file(origin.path, origin.overrides, job)] {
      if (!is_still_wanted()) return;
      bench_.reload(reading.puzzle, reading.origin);
      notices_.show(reading.repairs.value_or(
          Notice{Notice::Tone::news, fmt::format("{} changed on disk, and was read again.", origin.name)}));
    };
  };
  worker_.start(task, [=, this, name = origin.name](const Error& error) {
    if (is_still_wanted()) notices_.show(error_notice(error, name));
  });
}

bool Watcher::update() {
  constexpr std::chrono::milliseconds time_between_looks{400};
  if (Clock::now() >= next_look_) {
    next_look_ = Clock::now() + time_between_looks;
    look();
  }
  return worker_.deliver();
}

void Watcher::list_activities(std::vector<Activity>& activities) {
  worker_.list(activities, "Reading again", [this] { worker_.cancel(); });
}

}  // namespace gridlight::workbench
