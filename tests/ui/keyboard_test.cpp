// The pointer is not used here.
#include <catch.hpp>

#include "formats/write.hpp"
#include "picture/decode.hpp"
#include "support/grids.hpp"
#include "ui/driver.hpp"
#include "ui/focus.hpp"

namespace gridlight::ui {
namespace {

using namespace test;
using beams::Entry;
using beams::Side;

TEST_CASE_METHOD(Driver, "Keys alone open an input, play it, check an answer and export a GIF") {
  press("F10 Down Return");
  choose_file(write("input.txt", example_floor));
  CHECK(formats::to_text(bench().puzzle()) == example_floor);

  press("End");
  tab_to("Part 2");
  press("space");
  press("Escape Home Right Right");
  CHECK(beams().entry() == Entry{Side::top, 3});
  CHECK(bench().playback().step() == 2);

  press("a 4 7 Return");
  CHECK(shows("oo high"));
  press("Return 4 6 Return");
  CHECK(std::get<check::Diagnosis>(bench().checker().result()).correct);

  press("ctrl+shift+e Down Down");
  CHECK(ui::focus().name() == "The run");
  press("space Tab Tab Tab Tab 1 Tab 8");
  tab_to("Margin");
  press("space");
  tab_to("Export…");
  press("Return");
  choose_file(folder() / "run");
  const Animation animation = read_gif(folder() / "run.gif");
  CHECK(animation.frames.size() > 10);
  CHECK(animation.frames.front().size == Size{80, 80});
  CHECK(ui::focus().name() == "Your answer");
}

TEST_CASE_METHOD(Driver, "A second Enter in a field exports, in the colouring of a sweep") {
  paste(example_floor);
  press("w Home");
  press("ctrl+shift+e");
  tab_to("Cell, px");
  press("8 Return");
  CHECK(shows("Preview"));
  press("Return");
  choose_file(folder() / "window.png");
  run("gridlight render - --colour loop --cell 8 -o command.png --entry " + name_of(beams().entry()) + " <" +
      test::quoted(write("floor", example_floor)));
  const Picture exported = read_png(folder() / "window.png");
  const Picture expected = read_png(folder() / "command.png");
  REQUIRE(exported.size == expected.size);
  // The captions differ in naming the part.
  CHECK(std::equal(exported.pixels.begin(), exported.pixels.begin() + 130L * exported.size.width,
                   expected.pixels.begin()));
  press("Escape Escape");
  CHECK_FALSE(beams().is_sweeping());
}

TEST_CASE_METHOD(Driver, "Menus, submenus and lists open, move and close by keys") {
  press("End F10 Down Down Right");
  CHECK(ui::focus().name() == "Acorn");
  press("Left");
  CHECK(ui::focus().name() == "Examples");
  press("Left");
  CHECK(ui::focus().name() == "The first screen");
  press("Escape");
  CHECK_FALSE(shows("The first screen"));

  press("F10 Down Down Return Up Up Return");
  CHECK(bench().document().origin().name == "Small board");
  CHECK_FALSE(shows("Examples"));
  tab_to("Named rules");
  press("Return Down Escape");
  CHECK(ui::focus().name() == "Named rules");
  CHECK_FALSE(bench().document().is_unsaved());
  press("Return Down Return");
  CHECK(lights().setup().rule == lights::parse_rule(lights::rule_presets[1].rule));

  press("ctrl+q Left Left");
  CHECK(ui::focus().name() == "Discard");
  press("Return");
  CHECK(app().has_quit());
}

TEST_CASE_METHOD(Driver, "The table of entries is sorted, scrolled and fired from by keys") {
  press("End");
  tab_to("Entry");
  press("Return Down Down Down Return");
  CHECK(beams().entry() == Entry{Side::top, 2});
  press("End Return");
  const Entry last = beams::entry_numbered(4 * 110 - 1, {110, 110});
  CHECK(beams().entry() == last);
  CHECK_NOTHROW(place_of(name_of(last)));
}

TEST_CASE_METHOD(Driver, "The cursor paints and traces, and stays in sight") {
  press("ctrl+n Tab Tab Tab 4 Tab 3 Return");
  REQUIRE(size_of(bench().puzzle()) == Size{4, 3});
  press("g shift+Left shift+Up Right t Return Down Down t t Return Right Return Delete");
  CHECK(formats::to_text(bench().puzzle()) == ".\\..\n....\n.-..\n");
  press("e End");
  press("Return");
  CHECK(beams().traced() == Point{2, 2});
  CHECK(shows("Row 2, column 2"));

  press("Prior Prior Prior shift+Up shift+Left");
  CHECK(app().cursor == Point{0, 0});
  CHECK(app().framing.viewport.contains(centre_of({0, 0})));
  press("Escape");
  CHECK_FALSE(app().cursor);
  const scene::Vec before = app().framing.projection.origin;
  press("ctrl+Right");
  CHECK(app().framing.projection.origin.x < before.x);
}

TEST_CASE_METHOD(Driver, "All of a pattern's comments can be read") {
  std::string pattern;
  for (int line = 1; line <= 40; ++line) pattern += "#C Line " + std::to_string(line) + '\n';
  paste(pattern + "x = 3, y = 1\n3o!\n");
  press("End i");
  CHECK_FALSE(shows("Line 40"));
  press("Next Next");
  CHECK(shows("Line 40"));
  press("Escape");
  CHECK_FALSE(shows("Line"));
}

TEST_CASE_METHOD(Driver, "A flood of keys is taken whole, in a few frames") {
  press("Home");
  const std::uint64_t frames = window().frames_drawn();
  constexpr int flood = 200;
  xdotool("key --delay 0 --repeat " + std::to_string(flood) + " Right");
  xdotool("key --delay 0 --repeat " + std::to_string(flood) + " Tab");
  xdotool("key F1");
  until([&] { return shows("Without a mouse"); });
  CHECK(bench().playback().step() == flood);
  CHECK(window().frames_drawn() - frames < 10);
}

TEST_CASE_METHOD(Driver, "The repeats of a held key are dropped once they are overdue") {
  press("Home");
  SDL_Event repeat{};
  repeat.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_RIGHT, SDLK_RIGHT}};
  for (const Uint32 age : {0, 5000}) {
    repeat.key.timestamp = SDL_GetTicks() - age;
    window().take_event(repeat);
  }
  CHECK(bench().playback().step() == 1);
}

}  // namespace
}  // namespace gridlight::ui
