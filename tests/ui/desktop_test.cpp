#include <catch.hpp>

#include <cstdlib>

#include "support/grids.hpp"
#include "ui/driver.hpp"
#include "ui/style.hpp"

namespace gridlight::ui {
namespace {

using namespace test;

/// Changes the X server for as long as it lives.
class ServerSetting {
 public:
  ServerSetting(const std::string& change, std::string undo) : undo_(std::move(undo)) {
    REQUIRE(std::system(change.c_str()) == 0);
  }
  ServerSetting(const ServerSetting&) = delete;
  ServerSetting& operator=(const ServerSetting&) = delete;
  ~ServerSetting() { CHECK(std::system(undo_.c_str()) == 0); }

 private:
  std::string undo_;
};

ServerSetting use_layout(const std::string& layout) {
  // xdotool's keyboard brings its own layout along when it is first used.
  return {"xdotool key shift && setxkbmap " + layout, "setxkbmap us"};
}

ServerSetting use_dpi(int dots) {
  return {"xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.antialias:\t1\nXft.dpi:\t" +
              std::to_string(dots) + "\n'",
          "xprop -root -remove RESOURCE_MANAGER"};
}

// X11's codes for the keys that have these signs on a US keyboard.
const std::string key_1 = "10";
const std::string key_6 = "15";
const std::string key_equals = "21";
const std::string key_q = "24";
const std::string key_e = "26";
const std::string key_a = "38";
const std::string key_v = "55";
const std::string key_slash = "61";

Size size_of_window(Driver& driver) {
  Size size;
  SDL_GetWindowSize(driver.window().sdl_window(), &size.width, &size.height);
  return size;
}

TEST_CASE("Letters are shortcuts on layouts without Latin ones") {
  const auto [layout, letter] = GENERATE(table<std::string, std::string>({{"ru", "у"}, {"gr", "ε"}}));
  const ServerSetting setting = use_layout(layout);
  Driver driver;
  SDL_SetClipboardText(std::string(example_board).c_str());
  driver.press("ctrl+" + key_v);
  CHECK(kind_of(driver.bench().puzzle()) == Kind::lights);
  driver.press(key_e);
  CHECK(driver.app().tab == Tab::edit);

  driver.press("F5 " + key_1 + " ctrl+" + key_a + ' ' + key_e);
  CHECK(driver.app().forms.check.command == letter);
  driver.press("ctrl+" + key_q);
  CHECK(driver.app().has_quit());
}

TEST_CASE("Plus and minus change the speed wherever the layout has them") {
  const auto [layout, plus, minus] = GENERATE(table<std::string, std::string, std::string>(
      {{"fr", "shift+" + key_equals, key_6}, {"ch", "shift+" + key_1, key_slash}}));
  const ServerSetting setting = use_layout(layout);
  Driver driver;
  const std::size_t speed = driver.bench().playback().speed_index();
  driver.press(plus);
  CHECK(driver.bench().playback().speed_index() == speed + 1);
  driver.press(minus + ' ' + minus);
  CHECK(driver.bench().playback().speed_index() == speed - 1);
}

TEST_CASE("On a French keyboard, a field's shortcuts go by the letter") {
  const ServerSetting setting = use_layout("fr");
  Driver driver;
  driver.press("F5 " + key_v + " ctrl+" + key_q + ' ' + key_e);
  CHECK(driver.app().forms.check.command == "e");
}

TEST_CASE("The scale is the desktop's, as far as the screen has room") {
  // The screen of these tests is 1600 by 1000.
  const auto [dots, percent] = GENERATE(table<int, int>({{120, 125}, {192, 165}}));
  const ServerSetting setting = use_dpi(dots);
  Driver driver;
  CHECK(px(100) == percent);
  CHECK(size_of_window(driver) == Size{1600, 1000});
  driver.press("F1");
  CHECK(driver.place_of("Close").max.y < 1000);

  driver.app().settings.values().scale_percent = 100;
  driver.press("Escape");
  CHECK(size_of_window(driver) == Size{1280, 800});
}

TEST_CASE_METHOD(Driver, "F11 shows the grid alone, and keys still work there") {
  const auto is_full_screen = [&] {
    return (SDL_GetWindowFlags(window().sdl_window()) & SDL_WINDOW_FULLSCREEN) != 0;
  };
  press("F11 Home Right");
  CHECK(is_full_screen());
  CHECK(place_of("Canvas") == scene::Rect{{0, 0}, scene::to_vec(size_of_window(*this))});
  CHECK_FALSE((shows("Timeline") || shows("Part 1") || shows("File menu")));
  CHECK(bench().playback().step() == 1);

  press(GENERATE("F11", "Escape"));
  CHECK_FALSE(is_full_screen());
  CHECK(shows("Timeline"));
  CHECK(app().settings.values().window == Size{1280, 800});
}

}  // namespace
}  // namespace gridlight::ui
