// Which control has the keyboard. ImGui's own navigation is not used: it takes Space and the arrows after any
// click, stays within one panel, and differs from version to version.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/camera.hpp"
#include "ui/imgui_layer.hpp"
#include "ui/key.hpp"

namespace gridlight::ui {

/// Controls offer themselves as they are drawn, and keys move among those of the last frame. Only keys give
/// the focus and a click takes it away, so whoever uses the pointer keeps Space and the arrows as shortcuts.
class Focus {
 public:
  enum class Role {
    button,
    field,  ///< is pressed when the focus arrives
    item,   ///< of a menu or a list that has dropped down
    area,   ///< has only its own keys, and draws its own ring
  };

  struct Input {
    bool has_focus = false;
    bool is_pressed = false;
    Key key = {};  ///< one of its own
  };

  void begin_frame();
  /// `name` must be the only such in ImGui's stack of IDs. `own_keys` must outlive the frame.
  Input offer(std::string_view name, const scene::Rect& place, Role role = Role::button,
              std::span<const SDL_Keycode> own_keys = {});
  /// Says that the field offered last is being typed into.
  void note_typing() { typed_into_ = drawn_.back().id; }
  void end_frame();

  /// Says whether the key was for the focus.
  bool take_key(const Key& key, bool is_repeat);
  void take_click();
  /// To the control of this name in the next frame.
  void move_to(std::string name);
  /// Says whether any control had it.
  bool release();

  bool is_typing() const { return typed_into_ != 0; }
  bool is_in_list() const { return !controls_.empty() && controls_.front().role == Role::item; }
  /// Empty if no control has it.
  std::string name() const { return focused() != nullptr ? focused()->name : ""; }
  bool is_at(const scene::Rect& place) const { return focused() != nullptr && focused()->place == place; }

 private:
  struct Control {
    ImGuiID id;
    std::string name;
    scene::Rect place;
    Role role;
    std::span<const SDL_Keycode> own_keys;
    Surroundings surroundings;

    bool owns(const Key& key) const { return std::ranges::count(own_keys, key.code) > 0; }
    bool is_pressed_by(const Key& key) const;
  };

  const Control* find(ImGuiID id) const;
  const Control* focused() const;
  const Control* next(const Control* from, int way) const;
  const Control* next_panel(const Control* from, int way) const;
  const Control* nearest(const Control& from, scene::Vec way) const;
  void go_to(const Control* control);

  std::vector<Control> drawn_;     ///< so far in this frame
  std::vector<Control> controls_;  ///< of the last frame, without those that a popup covers
  ImGuiID popup_ = 0;              ///< which those are in
  /// By popup, so that the focus comes back to its place when one closes.
  std::map<ImGuiID, ImGuiID> focused_in_;
  ImGuiID typed_into_ = 0;
  bool follows_keys_ = false;  ///< whether a key has come since the last click

  /// What the next frame is to hand to the control with the focus.
  struct {
    std::string name;
    bool has_arrived = false;
    bool is_pressed = false;
    Key key;
  } pending_, due_;
};

/// As global as ImGui's own state.
Focus& focus();

/// A ring round `place`, in front of all else.
void draw_focus_ring(const scene::Rect& place);

/// (1, 0) for the right arrow, and so on; (0, 0) for any other key.
Point way_of(const Key& key);

}  // namespace gridlight::ui
