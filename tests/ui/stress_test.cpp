#include <catch.hpp>

#include "puzzle/solve.hpp"
#include "support/grids.hpp"
#include "ui/commands.hpp"
#include "ui/driver.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using namespace test;

/// Posts events straight to SDL, since thousands of xdotool calls would take too long.
class Monkey {
 public:
  Monkey(Driver& driver, unsigned seed) : driver_(driver), random_(seed) {
    const std::filesystem::path examples = source_folder() / "data/examples";
    files_ = {driver.write("bad.txt", "#.\n.x\n"),
              driver.write("dots.txt", "..\n"),
              driver.write("one.txt", "|"),
              driver.write("wide.txt", to_text(scatter({900, 2}, "/\\|-", 0.3, random_))),
              driver.write("large.txt", to_text(scatter({700, 500}, "#", 0.3, random_))),
              driver.folder(),
              driver.folder() / "missing"};
    for (const auto* name : {"acorn.rle", "small-floor.txt", "small-board.txt", "crowded-floor.txt"})
      files_.push_back(driver.write(name, contents_of(examples / name)));
  }

  void act() {
    const int choice = between(random_, 0, 99);
    if (choice < 25) return press_key();
    if (choice < 60) return click(some_control());
    if (choice < 75) return click(some_pixel());
    if (choice < 82) return button(between(random_, 0, 1) == 0, between(random_, 1, 3), some_pixel());
    if (choice < 88) return turn_wheel();
    if (choice < 93) return type_digit();
    if (choice < 95)
      return SDL_SetWindowSize(driver_.window().sdl_window(), between(random_, 800, 1200),
                               between(random_, 600, 800));
    disturb();
  }

  /// Drops a file, or changes the open one on disk.
  void disturb() {
    const std::filesystem::path& open = driver_.bench().document().origin().path;
    if (!open.empty() && random_() % 3 == 0) {
      const Size size = {between(random_, 1, 40), between(random_, 1, 40)};
      driver_.write(open.filename().string(),
                    to_text(scatter(size, random_() % 2 == 0 ? "#" : "/\\|-", 0.3, random_)));
      driver_.app().watcher.look();
      return;
    }
    SDL_Event drop = event(SDL_DROPFILE);
    drop.drop.file = SDL_strdup(files_[random_() % files_.size()].c_str());
    driver_.window().take_event(drop);
  }

 private:
  SDL_Event event(Uint32 type) const {
    SDL_Event event{};
    event.type = type;
    if (type != SDL_DROPFILE) event.window.windowID = SDL_GetWindowID(driver_.window().sdl_window());
    return event;
  }

  scene::Vec some_pixel() { return {between(random_, -20, 1300), between(random_, -20, 820)}; }

  scene::Vec some_control() {
    const auto& items = driver_.items();
    return std::next(items.begin(), between(random_, 0, static_cast<int>(items.size()) - 1))->second.centre();
  }

  void press_key() {
    const Command& chosen = commands()[random_() % commands().size()];
    constexpr std::array<SDL_Keycode, 8> of_focus = {SDLK_ESCAPE, SDLK_ESCAPE, SDLK_TAB,    SDLK_F6,
                                                     SDLK_UP,     SDLK_DOWN,   SDLK_RETURN, SDLK_DELETE};
    const Key key = chosen.keys.empty() || between(random_, 0, 2) == 0
                        ? Key{of_focus[random_() % of_focus.size()]}
                        : chosen.keys[random_() % chosen.keys.size()];
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
      SDL_Event press = event(type);
      const int modifiers =
          type == SDL_KEYDOWN ? (key.control ? KMOD_LCTRL : 0) | (key.shift ? KMOD_LSHIFT : 0) : 0;
      press.key.keysym = {SDL_GetScancodeFromKey(key.code), key.code, static_cast<Uint16>(modifiers), 0};
      SDL_PushEvent(&press);
    }
  }

  void button(bool down, int which, scene::Vec pixel) const {
    SDL_Event press = event(down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP);
    press.button.button = static_cast<Uint8>(which);
    press.button.x = static_cast<int>(pixel.x);
    press.button.y = static_cast<int>(pixel.y);
    SDL_PushEvent(&press);
  }

  void click(scene::Vec pixel) const {
    for (const bool down : {false, true, false}) button(down, SDL_BUTTON_LEFT, pixel);
  }

  void turn_wheel() {
    SDL_Event wheel = event(SDL_MOUSEWHEEL);
    wheel.wheel.y = between(random_, 0, 1) * 2 - 1;
    wheel.wheel.preciseY = static_cast<float>(wheel.wheel.y);
    SDL_PushEvent(&wheel);
  }

  void type_digit() {
    SDL_Event typed = event(SDL_TEXTINPUT);
    typed.text.text[0] = static_cast<char>('0' + between(random_, 0, 9));
    driver_.window().take_event(typed);
  }

  Driver& driver_;
  Random random_;
  std::vector<std::filesystem::path> files_;
};

TEST_CASE_METHOD(Driver, "Random keys, clicks, resizes and drops never break the window", "[stress]") {
  Monkey monkey(*this, number_from("GRIDLIGHT_STRESS_SEED", 1));
  for (int action = 0; action < number_from("GRIDLIGHT_STRESS_ACTIONS", 300); ++action) {
    CAPTURE(action);
    monkey.act();
    until([&] { return SDL_HasEvents(SDL_KEYDOWN, SDL_DROPCOMPLETE) == SDL_FALSE; });
    if (app().desktop.has_file_dialog()) {
      monkey.disturb();
      settle();
      choose_file(action % 2 == 0 ? "" : folder() / ("saved " + std::to_string(action)));
    }
    if (app().has_quit()) restart();
    if (const auto answer = bench().answer(Part::one))
      REQUIRE(*answer == answer_to(bench().puzzle(), bench().question(), Part::one));
  }
}

}  // namespace
}  // namespace gridlight::ui

#ifdef __SANITIZE_ADDRESS__
// Keeps Mesa's driver loaded to the end. Once it is unloaded, what its globals hold looks like a leak.
extern "C" int dlclose(void* /*library*/) { return 0; }
#endif
