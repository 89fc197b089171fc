// Times everything that needs no window. Each case has a range of sides, so that a cliff shows in its cells a
// second.
#include <benchmark/benchmark.h>

#include "check/diagnosis.hpp"
#include "check/output/compare.hpp"
#include "formats/read.hpp"
#include "formats/write.hpp"
#include "lights/replay.hpp"
#include "platform/process.hpp"
#include "puzzle/at_step.hpp"
#include "puzzle/generate.hpp"
#include "puzzle/solve.hpp"
#include "scene/beams_run.hpp"
#include "support/hard_floors.hpp"
#include "workbench/brush.hpp"
#include "workbench/document.hpp"

namespace gridlight {
namespace {

using benchmark::State;
using formats::Format;

/// The branch predictor learns a single small input, so several take turns.
constexpr int inputs_in_turn = 8;

Puzzle sample(Kind kind, Size size, int seed = 1) {
  return generate(kind, size, seed, default_density(kind));
}

/// `make(size)` prepares a case, and returns the work to time.
void add(const std::string& name, const std::vector<Size>& sizes, auto make) {
  for (const Size size : sizes) {
    const auto time = [=](State& state) {
      auto work = make(size);
      for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(work());
      state.counters["cells"] = {static_cast<double>(size.area()),
                                 benchmark::Counter::kIsIterationInvariantRate};
    };
    const std::string label = name + '/' + std::to_string(size.width) + 'x' + std::to_string(size.height);
    benchmark::RegisterBenchmark(label.c_str(), time)->Unit(benchmark::kMicrosecond)->UseRealTime();
  }
}

const std::vector<Size> by_tens = {{10, 10}, {110, 110}, {348, 348}, {1100, 1100}, {3480, 3480}};
const std::vector<Size> to_check = {{10, 10}, {110, 110}, {348, 348}};

void add_solving() {
  const std::vector<Size> odd_sizes = {{10, 10},   {90, 90},    {100, 100},  {110, 110}, {111, 111},
                                       {128, 128}, {129, 129},  {300, 70},   {257, 311}, {1, 60000},
                                       {60000, 1}, {777, 1023}, {3480, 3480}};
  for (const Kind kind : all_kinds) {
    add("read_and_solve/" + std::string(name_of(kind)), odd_sizes, [=](Size size) {
      std::vector<std::string> texts(inputs_in_turn);
      for (int seed = 0; seed < inputs_in_turn; ++seed)
        texts[seed] = formats::to_text(sample(kind, size, seed));
      return [texts, turn = 0U]() mutable {
        return solve(formats::read_puzzle(texts[turn++ % inputs_in_turn]).puzzle).part2;
      };
    });
  }
  for (const test::FloorFamily& family : test::floor_families()) {
    add("every_entry/" + std::string(family.name), {{648, 648}, {2048, 2048}}, [&](Size size) {
      test::Random random(1);
      return [floor = test::to_floor(family.make(size, random))] {
        return beams::score_entries(floor, {}, beams::Wanted::every_entry,
                                    {platform::available_cores(), nullptr})
            .best();
      };
    });
  }
  for (const lights::Edges edges : lights::all_edges) {
    for (const std::string rule : {"Life", "HighLife"}) {
      add("steps/" + rule + '/' + std::string(name_of(edges)), by_tens, [=](Size size) {
        const lights::Setup setup = {std::get<lights::Setup>(sample(Kind::lights, size)).board,
                                     lights::parse_rule(rule), edges};
        return [=] { return answer_to(setup, {}, Part::one); };
      });
    }
  }
}

void add_formats() {
  for (const auto& [name, format] : std::map<std::string, Format>{
           {"plain", Format::plain}, {"rle", Format::rle}, {"cells", Format::cells}}) {
    add("write/" + name, by_tens, [format = format](Size size) {
      return [=, puzzle = sample(Kind::lights, size)] { return formats::to_text(puzzle, format).size(); };
    });
    add("read/" + name, by_tens, [format = format](Size size) {
      return [text = formats::to_text(sample(Kind::lights, size), format)] {
        return formats::read_puzzle(text).format;
      };
    });
  }
}

void add_workbench() {
  add("trace_or_preview", by_tens, [](Size size) {
    return [floor = std::get<beams::Floor>(sample(Kind::beams, size))] {
      return scene::BeamsRun(floor, {}).arrivals().last_step();
    };
  });
  add("seek_far_back", by_tens, [](Size size) {
    auto replay = std::make_shared<lights::Replay>(std::get<lights::Setup>(sample(Kind::lights, size)));
    replay->at(10'000);
    return [replay, step = 0U]() mutable { return replay->at((step += 6151) % 10'000).left; };
  });
  add("edit_and_undo", by_tens, [](Size size) {
    return [document = workbench::Document(sample(Kind::beams, size), {})]() mutable {
      document.change(workbench::painted(document.puzzle(), beams::Tile::dash, {0, 5}, {9, 5}).puzzle);
      document.undo();
      return document.is_unsaved();
    };
  });
}

void add_checking() {
  for (const Kind kind : all_kinds) {
    for (const Part part : {Part::one, Part::two}) {
      add("check_answer/" + std::string(name_of(kind)) + (part == Part::one ? "/1" : "/2"), to_check,
          [=](Size size) {
            const Puzzle puzzle = sample(kind, size);
            return [=, wrong = static_cast<std::int64_t>(answer_to(puzzle, {}, part)) - 3] {
              return check::diagnose(puzzle, {}, part, wrong).right;
            };
          });
    }
    add("check_grid/" + std::string(name_of(kind)), to_check, [=](Size size) {
      const Puzzle puzzle = sample(kind, size);
      const auto* floor = std::get_if<beams::Floor>(&puzzle);
      const BitGrid cells = floor != nullptr ? energized_map({*floor, {}}, 7)
                                             : stepped(std::get<lights::Setup>(puzzle), 7).board;
      return [=, theirs = formats::to_text(lights::Setup{cells})] {
        return check::compare_output(puzzle, {}, Part::one, theirs).step;
      };
    });
  }
}

}  // namespace
}  // namespace gridlight

int main(int argc, char** argv) {
  gridlight::add_solving();
  gridlight::add_formats();
  gridlight::add_workbench();
  gridlight::add_checking();
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
