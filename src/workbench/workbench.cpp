#include "workbench/workbench.hpp"

#include <algorithm>

namespace gridlight::workbench {

Workbench::Workbench(Host host, Document document)
    : host_(std::move(host)),
      document_(std::move(document)),
      bench_(bench_for(document_.puzzle(), {}, Part::one)) {}

std::unique_ptr<Workbench::AnyBench> Workbench::bench_for(const Puzzle& puzzle, const Question& question,
                                                          Part part) const {
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle))
    return std::make_unique<AnyBench>(std::in_place_type<BeamsBench>, host_, *floor, question, part);
  return std::make_unique<AnyBench>(std::in_place_type<LightsBench>, host_, std::get<lights::Setup>(puzzle),
                                    question, part);
}

void Workbench::open(Document document, const Question& question, Part part) {
  bench_ = bench_for(document.puzzle(), question, part);
  document_ = std::move(document);
  back_to_input();
}

void Workbench::show_failing_grid(Document grid, const Question& question, Part part) {
  std::unique_ptr<AnyBench> bench = bench_for(grid.puzzle(), question, part);
  failing_ = {std::move(grid), std::move(bench)};
}

void Workbench::require_input() const {
  if (failing_)
    throw Error("the failing grid cannot be changed here; copy it and paste it, or go back to your input");
}

bool Workbench::reload(Puzzle puzzle, Origin origin) {
  if (kind_of(puzzle) != kind_of(document_.puzzle())) {
    open({std::move(puzzle), std::move(origin)});
    return true;
  }
  const bool differs = document_.reload(std::move(puzzle), std::move(origin));
  if (differs) follow_document();
  return differs;
}

void Workbench::follow_document() {
  back_to_input();
  visit([&]<class Bench>(Bench& bench) { bench.set_grid(std::get<typename Bench::Grid>(puzzle())); });
}

void Workbench::edit(Puzzle puzzle) {
  require_input();
  validate(puzzle, {});
  end_stroke();
  if (document_.change(std::move(puzzle))) follow_document();
  end_stroke();
}

Point Workbench::paint(const Brush& brush, Point from, Point to) {
  require_input();
  // It is the lights of step 0 that are painted, so those must be in sight.
  if (std::holds_alternative<SetLight>(brush)) playback().seek(0);
  Painted result = painted(puzzle(), brush, from, to);
  if (document_.change(std::move(result.puzzle))) follow_document();
  return result.shift;
}

void Workbench::undo() {
  if (document_.undo()) follow_document();
}

void Workbench::redo() {
  if (document_.redo()) follow_document();
}

Question Workbench::question() const {
  return std::visit([](const auto& bench) { return bench.question(); }, shown_bench());
}

std::optional<std::uint64_t> Workbench::answer(Part part) const {
  return std::visit([&](const auto& bench) { return bench.answer(part); }, shown_bench());
}

scene::View Workbench::view() const {
  return std::visit([](const auto& bench) { return bench.view(); }, shown_bench());
}

scene::Source Workbench::source() const {
  return std::visit([](const auto& bench) { return bench.source(); }, shown_bench());
}

scene::Colouring Workbench::colouring() const {
  return std::visit([](const auto& bench) { return bench.colouring(); }, shown_bench());
}

void Workbench::set_colouring(scene::Colouring colouring) {
  visit([&](auto& bench) { bench.set_colouring(colouring); });
}

std::vector<const Worker*> Workbench::workers() const {
  return std::visit([](const auto& bench) { return bench.workers(); }, shown_bench());
}

Playback& Workbench::playback() {
  return visit([](auto& bench) -> Playback& { return bench.playback(); });
}

Checker& Workbench::checker() {
  return visit([](auto& bench) -> Checker& { return bench.checker(); });
}

bool Workbench::update(double seconds) {
  return visit([&](auto& bench) { return bench.update(seconds); });
}

bool Workbench::is_busy() const { return std::ranges::any_of(workers(), &Worker::is_busy); }

void Workbench::catch_up(Seconds most) {
  constexpr std::int64_t small_grid = 1 << 16;
  if (size_of(puzzle()).area() > small_grid) return;
  const auto deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(most);
  const auto has_result = [&](const Worker* worker) {
    return worker->age() < most && worker->wait_until(deadline);
  };
  while (std::ranges::any_of(workers(), has_result)) update(0);
}

void Workbench::list_activities(std::vector<Activity>& activities) {
  visit([&](auto& bench) { bench.list_activities(activities); });
  checker().worker().list(activities, "Checking", [this] { checker().clear(); });
}

}  // namespace gridlight::workbench
