#include "workbench/watcher.hpp"

#include <fmt/core.h>

#include "workbench/reading.hpp"

namespace gridlight::workbench {
namespace {

/// The file may now hold the other puzzle. If it is dots alone, it is taken to be the same one.
Reading read_any_kind(const Origin& origin, Kind last_kind, const Job& job) {
  formats::Overrides overrides = origin.overrides;
  try {
    overrides.kind.reset();
    return read_from_file(origin.path, overrides, job);
  } catch (const formats::KindNeeded&) {
    overrides.kind = last_kind;
    return read_from_file(origin.path, overrides, job);
  }
}

}  // namespace

bool Watcher::look() {
  const Document& document = bench_.document();
  const Origin& origin = document.origin();
  if (!origin.stamp || is_busy()) return false;
  const auto stamp = platform::stamp_of(origin.path);
  const std::uint64_t revision = document.revision();
  bench_.set_file_lost(!stamp || (stamp != origin.stamp && stamp == passed_over_));
  const bool has_news = document.revision() != revision;
  if (has_news && !stamp)
    notices_.show({Notice::Tone::repair, origin.name + " is no longer on disk. Save it to keep it."});
  if (!stamp || stamp == origin.stamp || stamp == passed_over_) return has_news;

  if (!document.has_edits()) {
    read_again(*stamp);
  } else if (stamp != announced_) {
    announced_ = stamp;
    notices_.show(
        {Notice::Tone::repair,
         origin.name +
             " on disk is another version than this one. Saving will ask before it replaces that."});
  } else {
    return has_news;
  }
  return true;
}

void Watcher::read_again(const platform::FileStamp& stamp) {
  const Document& document = bench_.document();
  const Origin& origin = document.origin();
  passed_over_ = stamp;
  const auto is_still_wanted = [this, revision = document.revision()] {
    return bench_.document().revision() == revision;
  };
  const auto task = [=, this, origin = origin, kind = kind_of(document.puzzle())](const Job& job) {
    return [=, this, reading = read_any_kind(origin, kind, job)] {
      passed_over_.reset();
      if (!is_still_wanted() || !bench_.reload(reading.puzzle, reading.origin)) return;
      notices_.show(reading.repairs.value_or(
          Notice{Notice::Tone::news, fmt::format("{} changed on disk, and was read again.", origin.name)}));
    };
  };
  worker_.start(task, [=, this, name = origin.name](const Error& error) {
    if (!is_still_wanted()) return passed_over_.reset();
    bench_.set_file_lost(true);
    notices_.show(error_notice(error, name));
  });
}

bool Watcher::update() {
  constexpr std::chrono::milliseconds time_between_looks{400};
  const bool has_read = worker_.deliver();
  if (Clock::now() < next_look_) return has_read;
  next_look_ = Clock::now() + time_between_looks;
  return look() || has_read;
}

void Watcher::list_activities(std::vector<Activity>& activities) {
  worker_.list(activities, "Reading again", [this] { worker_.cancel(); });
}

}  // namespace gridlight::workbench
