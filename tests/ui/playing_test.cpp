#include <catch.hpp>

#include "formats/read.hpp"
#include "support/plain_solvers.hpp"
#include "ui/driver.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using namespace test;
using beams::Entry;
using beams::Side;

TEST_CASE_METHOD(Driver, "Keys, the plot and the step field move through a run") {
  CHECK(bench().playback().is_playing());
  paste(example_floor);
  const workbench::Playback& playback = bench().playback();
  press("End");
  CHECK(playback.is_at_end());
  CHECK(shows("46 energized"));
  press("Home Right Right Right Left");
  CHECK(playback.step() == 2);
  click("One step on");
  CHECK(playback.step() == 3);
  click("Timeline");
  CHECK(std::abs(2.0 * playback.step() - playback.last_step()) <= 1);
  type_into("Step", "17");
  CHECK(playback.step() == 17);
  CHECK_FALSE(playback.is_playing());

  const std::size_t speed = playback.speed_index();
  press("plus plus minus");
  CHECK(playback.speed_index() == speed + 1);
  press("space");
  until([&] { return playback.is_at_end(); });
  click("Restart");
  CHECK(playback.step() < playback.last_step());
}

TEST_CASE_METHOD(Driver, "A still window draws nothing") {
  press("End");
  until([&] { return std::get<scene::BeamsView>(bench().view().grid).heat == 0; });
  settle();
  const std::uint64_t frames = window().frames_drawn();
  for (int i = 0; i < 10; ++i) window().turn(workbench::Seconds(0.01));
  CHECK(window().frames_drawn() == frames);
}

TEST_CASE_METHOD(Driver, "The wheel zooms at the pointer, a drag pans, and F fits") {
  press("End");
  const scene::Projection fitted = app().framing.projection;
  const scene::Vec pointer = centre_of({30, 40});
  for (int i = 0; i < 3; ++i) click_at(pointer, 4);
  CHECK(app().framing.projection.cell > 1.5 * fitted.cell);
  CHECK(cell_at(bench().view(), app().framing, pointer) == Point{30, 40});
  const scene::Vec origin = app().framing.projection.origin;
  drag({400, 300}, {450, 280});
  CHECK(app().framing.projection.origin == origin + scene::Vec(50, -20));
  press("f");
  CHECK(app().framing.projection.origin == fitted.origin);
}

TEST_CASE_METHOD(Driver, "Entries are previewed, fired, sorted and swept") {
  paste(example_floor);
  press("End");
  const BeamsBench& player = beams();
  const scene::Vec mark = centre_of({6, 0}) - scene::Vec(0, app().framing.projection.cell / 2 + 6);
  point_at(mark);
  CHECK(std::get<scene::BeamsView>(bench().view().grid).preview->arrivals().entry() == Entry{Side::top, 6});
  CHECK(shows("top:6 scores " + std::to_string(plain_score(to_grid(example_floor), {Side::top, 6}))));
  click_at(mark);
  CHECK(player.entry() == Entry{Side::top, 6});
  press("b");
  CHECK(player.entry() == Entry{Side::top, 3});
  click("Part 1");
  CHECK(player.entry() == Entry{});
  click("Part 2");
  CHECK(player.entry() == Entry{Side::top, 3});

  CHECK(place_of("top:3").min.y < place_of("left:0").min.y);
  point_at(place_of("Entry").centre());
  click("Entry");
  CHECK(place_of("top:0").min.y < place_of("top:3").min.y);
  click("top:1");
  CHECK(player.entry() == Entry{Side::top, 1});

  click("Sweep all entries");
  press("Home Right Right");
  CHECK(shows("top:2 scores"));
  press("End");
  CHECK(player.entry() == Entry{Side::top, 3});
  click("End the sweep");
  CHECK(shows("51 energized"));
}

TEST_CASE_METHOD(Driver, "A tile says why it is lit, and a click traces the light") {
  paste(example_floor);
  press("End");
  click_at(centre_of({4, 7}));
  CHECK(shows("Energized at step 12: light comes from the left and turns up."));
  CHECK(std::get<scene::BeamsView>(bench().view().grid).path ==
        std::vector<Point>{{-1, 0}, {1, 0}, {1, 7}, {4, 7}});
  point_at(centre_of({9, 9}));
  CHECK(shows("never gets here"));
}

TEST_CASE_METHOD(Driver, "Lights have steps, stuck corners, rules, edges and a history") {
  paste(example_board);
  type_into("Steps", "5");
  press("Home");
  point_at(centre_of({2, 1}));
  CHECK(shows("3 neighbours on, so it comes on"));
  CHECK(shows("Peaks at 15 on, at step 0."));
  CHECK(shows("Settles at step 4, with period 1."));
  press("c End");
  CHECK(shows("17 on"));
  click("Corners");
  CHECK(shows("the stuck corners have turned"));
  click("Copy Part 2");
  CHECK(clipboard() == "17");
  click("Stuck corners");
  CHECK(shows("4 on"));

  click("Named rules");
  click("Maze");
  click("Wrap");
  press("ctrl+shift+c");
  const lights::Rule maze = lights::parse_rule("Maze");
  const auto copied = std::get<lights::Setup>(formats::read_puzzle(clipboard()).puzzle);
  CHECK(to_grid(copied.board) == plain_run(to_grid(example_board), 5, {maze, true}));
  CHECK((copied.rule == maze && copied.edges == lights::Edges::wrap));
  type_into("Rule", "B9");
  CHECK(shows("'B9' is not supported"));
  click("Open");
  CHECK(shows("open edges have no corners"));
}

TEST_CASE_METHOD(Driver, "Hidden answers show nowhere") {
  paste(example_floor);
  press("End");
  const auto places_of = [&](const std::string& number) {
    return std::ranges::count_if(
        every_item(), [&](const std::string& item) { return item.find(number) != std::string::npos; });
  };
  // The card, the legend and the table each have the best score.
  CHECK(places_of("51") == 3);
  press("h");
  point_at(centre_of({3, 0}) - scene::Vec(0, app().framing.projection.cell / 2 + 6));
  CHECK(shows("top:3 scores"));
  CHECK(places_of("46") + places_of("51") == 0);
  press("w End");
  CHECK(places_of("46") + places_of("51") == 0);
  click("Check");
  click("Answer");
  click("For Part 1");
  type_into("Your answer", "47");
  CHECK(shows("oo high"));
  CHECK(places_of("46") + places_of("51") == 0);
  press("h");
  CHECK(shows("46"));

  paste(example_board);
  click("Run");
  type_into("Steps", "5");
  press("c End");
  CHECK(places_of("17") == 2);
  press("h");
  CHECK(places_of("17") == 0);
}

TEST_CASE_METHOD(Driver, "Another question than the puzzle's stands out, and stays with its document") {
  paste(example_board);
  CHECK_FALSE(shows("Part 1 for"));
  const scene::Rect button = place_of("Wrap");
  type_into("Steps", "4");
  click("Wrap");
  CHECK(place_of("Wrap") == button);
  click("Check");
  click("Answer");
  type_into("Your answer", "3");
  for (const std::string lead : {"Part 1", "Part 2", "This verdict is"})
    CHECK(shows(lead + " for 4 steps, wrapping edges"));

  press("ctrl+z");
  click("Run");
  click("Steps");
  press("7");
  drop(write("input.txt", example_board));
  click("Part 1");
  CHECK(bench().question() == Question{});
  CHECK_FALSE(shows("Part 1 for"));
}

TEST_CASE_METHOD(Driver, "K goes through the colourings, each with its legend") {
  press("End");
  CHECK(shows("Step at which light first came"));
  press("k b");
  CHECK(shows("250 of 440 entries reach the main loop, which lights 7,408 tiles. left:65 adds 240."));
  press("h");
  CHECK_FALSE((shows("7,408") || shows("240")));
  press("k");
  CHECK(bench().colouring() == scene::Colouring::plain);

  paste(example_board);
  CHECK(shows("Came on"));
  press("k");
  CHECK(shows("On only with stuck corners"));
  click("Open");
  press("k");
  CHECK(bench().colouring() == scene::Colouring::plain);
}

TEST_CASE_METHOD(Driver, "The table of entries holds still while its rows change the legend") {
  press("k b End");
  const scene::Rect header = place_of("Score");
  point_at(header.centre());
  click("Score");
  const std::string entry = name_of(beams::entry_numbered(app().forms.entries.order.front(), {110, 110}));
  point_at(place_of(entry).centre());
  CHECK(shows(entry + " misses it"));
  CHECK(place_of("Score") == header);
}

TEST_CASE_METHOD(Driver, "Text wraps between words, and not inside a number") {
  std::string broken;
  // Text can be measured only within a frame.
  item_observer = [&](std::string_view /*name*/, const scene::Rect& /*place*/) {
    broken = broken_between_words("it lights 7,408\nin all", ImGui::CalcTextSize("it lights 7,4").x);
  };
  press("End");
  CHECK(broken == "it lights\n7,408\nin all");
}

TEST_CASE_METHOD(Driver, "An exception in a panel is a notice, and the work stays") {
  paste(example_floor);
  bench().paint(beams::Tile::dash, {0, 0}, {0, 0});
  const Puzzle work = bench().puzzle();
  const std::string item = GENERATE("Canvas", "Timeline", "top:3");
  bool is_broken = true;
  item_observer = [&, observe = item_observer](std::string_view name, const scene::Rect& place) {
    if (is_broken && name == item) throw std::runtime_error("something broke");
    observe(name, place);
  };
  point_at({5, 5});
  CHECK(shows("Something broke."));
  CHECK(bench().puzzle() == work);
  is_broken = false;
  press("Escape");
  CHECK_NOTHROW(place_of(item));
}

TEST_CASE_METHOD(Driver, "A long solve shows progress, leaves the window live, and can be stopped") {
  run("gridlight generate lights --size 2000x2000 | gridlight convert - --rule B2/S -o seeds.rle");
  drop(folder() / "seeds.rle");
  press("Home");
  click("Steps");
  xdotool("type 1000000000000");
  xdotool("key Return");
  until([&] { return shows("Stop solving"); });
  CHECK_FALSE(bench().answer(Part::one));
  xdotool("key Right");
  until([&] { return lights().player().moment().step == 1; });
  const scene::Rect tab = place_of("Check");
  click("Stop solving");
  CHECK_NOTHROW(place_of("Solve"));
  CHECK(place_of("Check") == tab);
}

}  // namespace
}  // namespace gridlight::ui
