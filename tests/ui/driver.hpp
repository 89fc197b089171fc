#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "support/shell.hpp"
#include "ui/window.hpp"

namespace gridlight::ui {

/// The real window, in this process so that its state can be read, driven by xdotool through the X server.
/// It starts on the default example, with settings and state in a scratch folder.
class Driver : public test::Scratch {
 public:
  Driver();
  ~Driver();

  App& app() { return window_->app(); }
  workbench::Workbench& bench() { return app().bench; }
  BeamsBench& beams() { return *bench().as<BeamsBench>(); }
  LightsBench& lights() { return *bench().as<LightsBench>(); }
  Window& window() { return *window_; }

  /// Closes the window without quitting, and opens another.
  void restart();

  /// Throws if that takes too long.
  void until(const std::function<bool()>& is_done);
  /// Until the input so far has been drawn, and no work is left.
  void settle();

  void xdotool(const std::string& arguments);
  void press(const std::string& keys);
  void point_at(scene::Vec pixel);
  void click_at(scene::Vec pixel, int button = 1);
  void drag(scene::Vec from, scene::Vec to, int button = 1);
  void drop(const std::filesystem::path& path);
  void paste(std::string_view text);

  /// Each text and control of the last frame, by name.
  using Items = std::map<std::string, scene::Rect, std::less<>>;
  const Items& items() const { return items_; }
  /// With each name as often as it was drawn.
  const std::vector<std::string>& every_item() const { return every_item_; }
  scene::Rect place_of(std::string_view name);
  void click(std::string_view name) { click_at(place_of(name).centre()); }
  void type_into(std::string_view name, const std::string& text);
  /// Presses Tab until the control of this name has the focus. Throws if it never does.
  void tab_to(std::string_view name);
  bool shows(std::string_view part) const;

  /// Types a path into the file dialog; an empty one cancels it.
  void choose_file(const std::filesystem::path& path);

  scene::Vec centre_of(Point cell);
  std::string clipboard();

 private:
  void focus();
  std::string move_to(scene::Vec pixel) const;

  void turn();

  Items items_;
  std::vector<std::string> every_item_;
  std::vector<std::pair<std::string, scene::Rect>> being_drawn_;
  std::optional<Window> window_;
};

}  // namespace gridlight::ui
