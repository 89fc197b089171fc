#include "lights/cycle.hpp"

#include <algorithm>
#include <new>

namespace gridlight::lights {
namespace {

constexpr std::uint64_t probe_lights = std::uint64_t{1} << 28;
constexpr std::uint64_t shortest_probe = 6;

bool same_lights(const Runner& a, const Runner& b) {
  return a.fingerprint() == b.fingerprint() && a.snapshot() == b.snapshot();
}

/// Steps on from the end, one at a time, until its lights come back.
std::optional<std::uint64_t> find_period(const Setup& setup, const Runner& finished, const Job& job) {
  if (finished.repeat() && finished.repeat()->moves()) return std::nullopt;
  const Snapshot end = finished.snapshot();
  const Fingerprint fingerprint = finished.fingerprint();
  const std::uint64_t affordable = std::max(probe_lights / end.board.size().area(), shortest_probe);
  const std::uint64_t longest =
      finished.repeat() ? finished.repeat()->length : std::min(finished.step(), affordable);
  Runner probe(setup, end, 0);
  for (std::uint64_t period = 1; period <= longest; ++period) {
    job.report(period, longest);
    probe.advance_to(period, job.quiet());
    if (finished.repeat() && longest % period != 0) continue;
    if (probe.fingerprint() == fingerprint && probe.snapshot() == end) return period;
  }
  return std::nullopt;
}

/// Two runs a period apart agree from the wanted step on. Narrows in on it, 16-fold a round.
std::uint64_t find_first_step(const Setup& setup, std::uint64_t period, std::uint64_t latest,
                              const Job& job) {
  Runner early(setup);
  Runner late(setup);
  late.advance_to(period, job);
  if (same_lights(early, late)) return 0;
  while (latest - early.step() > 1) {
    const std::uint64_t stride = divide_up<std::uint64_t>(latest - early.step(), 16);
    while (early.step() + stride < latest) {
      const std::uint64_t step = early.step();
      const std::array<Snapshot, 2> before = {early.snapshot(), late.snapshot()};
      early.advance_to(step + stride, job);
      late.advance_to(step + stride + period, job);
      if (!same_lights(early, late)) continue;
      latest = step + stride;
      early = Runner(setup, before[0], step);
      late = Runner(setup, before[1], step + period);
    }
  }
  return latest;
}

}  // namespace

std::optional<Cycle> find_cycle(const Setup& setup, const Runner& finished, const Job& job) {
  try {
    const auto period = find_period(setup, finished, job);
    if (!period) return std::nullopt;
    const std::uint64_t latest = finished.repeat() ? finished.repeat()->since : finished.step();
    return Cycle{find_first_step(setup, *period, latest, job.quiet()), *period};
  } catch (const Outgrown&) {
    return std::nullopt;
  } catch (const std::bad_alloc&) {
    return std::nullopt;
  }
}

}  // namespace gridlight::lights
