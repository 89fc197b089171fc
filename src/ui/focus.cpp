#include "ui/focus.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>
#include <utility>

#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using scene::Rect;
using scene::Vec;

void scroll_into_sight(const Rect& place) {
  const float top = static_cast<float>(place.min.y) - ImGui::GetWindowPos().y;
  const float bottom = static_cast<float>(place.max.y) - ImGui::GetWindowPos().y;
  if (top < 0 || bottom > ImGui::GetWindowHeight()) ImGui::SetScrollFromPosY((top + bottom) / 2);
}

/// Along each axis; 0 where they overlap.
Vec gap_between(const Rect& a, const Rect& b) {
  return glm::max(glm::max(a.min - b.max, b.min - a.max), Vec(0));
}

}  // namespace

Focus& focus() {
  static Focus only;
  return only;
}

void draw_focus_ring(const Rect& place) {
  const ImDrawList& window = *ImGui::GetWindowDrawList();
  const Rect in_sight = Rect{to_vec(window.GetClipRectMin()), to_vec(window.GetClipRectMax())}.grown(px(4));
  const Rect ring = place.grown(px(2));
  ImDrawList& paint = *ImGui::GetForegroundDrawList();
  paint.PushClipRect(to_imgui(in_sight.min), to_imgui(in_sight.max));
  paint.AddRect(to_imgui(ring.min), to_imgui(ring.max),
                ImGui::ColorConvertFloat4ToU32(to_imgui(theme().highlight)), px(6), 0, px(2));
  paint.PopClipRect();
}

Point way_of(const Key& key) {
  switch (key.code) {
    case SDLK_LEFT: return {-1, 0};
    case SDLK_RIGHT: return {1, 0};
    case SDLK_UP: return {0, -1};
    case SDLK_DOWN: return {0, 1};
    default: return {};
  }
}

bool Focus::Control::is_pressed_by(const Key& key) const {
  // Once a dialog's field has been confirmed, Enter is for the dialog.
  const bool leaves_enter = role == Role::field && surroundings.popup != 0;
  return role != Role::area && (key.code == SDLK_SPACE || (key.is_enter() && !leaves_enter));
}

void Focus::begin_frame() {
  drawn_.clear();
  typed_into_ = 0;
  due_ = std::exchange(pending_, {});
}

Focus::Input Focus::offer(std::string_view name, const Rect& place, Role role,
                          std::span<const SDL_Keycode> own_keys) {
  const ImGuiID id = ImGui::GetID(name.data(), name.data() + name.size());
  const Surroundings here = surroundings();
  drawn_.push_back({id, std::string(name), place, role, own_keys, here});
  if (!due_.name.empty() && due_.name == name) focused_in_[here.popup] = id;
  const auto chosen = focused_in_.find(here.popup);
  if (here.popup != top_popup() || chosen == focused_in_.end() || chosen->second != id) return {};

  if (role != Role::area) draw_focus_ring(role == Role::item ? place.grown(-px(2)) : place);
  if (due_.has_arrived && role != Role::area) scroll_into_sight(place);
  if (here.is_disabled) return {true};
  return {true, due_.is_pressed || (due_.has_arrived && role == Role::field), due_.key};
}

void Focus::end_frame() {
  const std::optional<Control> before = focused() != nullptr ? std::optional(*focused()) : std::nullopt;
  std::erase_if(focused_in_, [&](const auto& entry) {
    return std::ranges::none_of(drawn_,
                                [&](const Control& each) { return each.surroundings.popup == entry.first; });
  });
  popup_ = top_popup();
  controls_ = std::move(drawn_);
  std::erase_if(controls_, [&](const Control& each) { return each.surroundings.popup != popup_; });
  if (focused() != nullptr) return;

  // A button that changes its label is another control, in the same place.
  const auto is_heir = [&](const Control& each) {
    return before && each.surroundings.popup == before->surroundings.popup &&
           each.surroundings.panel == before->surroundings.panel &&
           each.place.contains(before->place.centre());
  };
  focused_in_.erase(popup_);
  if (const auto heir = std::ranges::find_if(controls_, is_heir); heir != controls_.end()) {
    focused_in_[popup_] = heir->id;
  } else if (follows_keys_ && is_in_list()) {
    go_to(next(nullptr, 1));
  }
}

const Focus::Control* Focus::find(ImGuiID id) const {
  const auto found = std::ranges::find(controls_, id, &Control::id);
  return found != controls_.end() ? &*found : nullptr;
}

const Focus::Control* Focus::focused() const {
  const auto chosen = focused_in_.find(popup_);
  return chosen != focused_in_.end() ? find(chosen->second) : nullptr;
}

/// In the order of drawing, and round again.
const Focus::Control* Focus::next(const Control* from, int way) const {
  const std::ptrdiff_t count = std::ssize(controls_);
  const std::ptrdiff_t before_all = way > 0 ? -1 : count;
  const std::ptrdiff_t start = from != nullptr ? from - controls_.data() : before_all;
  for (std::ptrdiff_t steps = 1; steps <= count; ++steps) {
    const Control& candidate = controls_[(start + way * steps + count) % count];
    if (!candidate.surroundings.is_disabled) return &candidate;
  }
  return nullptr;
}

const Focus::Control* Focus::next_panel(const Control* from, int way) const {
  const Control* other = next(from, way);
  if (from == nullptr) return other;
  for (std::size_t left = controls_.size();
       left > 0 && other != nullptr && other->surroundings.panel == from->surroundings.panel; --left)
    other = next(other, way);
  return other;
}

/// Within the panel. A control that is in line counts as nearer than one to the side.
const Focus::Control* Focus::nearest(const Control& from, Vec way) const {
  constexpr double cost_of_sidestep = 3;
  const Vec along = glm::abs(way);
  const Control* best = nullptr;
  double least = std::numeric_limits<double>::infinity();
  for (const Control& candidate : controls_) {
    if (candidate.surroundings.is_disabled || candidate.surroundings.panel != from.surroundings.panel)
      continue;
    const double ahead = glm::dot(candidate.place.centre() - from.place.centre(), way);
    const double touching = glm::dot(candidate.place.size() + from.place.size(), along) / 2;
    const double aside = glm::dot(gap_between(from.place, candidate.place), 1.0 - along);
    const bool leaves_row = way.x != 0 && aside > 0;
    const double distance = ahead - touching + cost_of_sidestep * aside;
    if (ahead < touching - 1 || leaves_row || distance >= least) continue;
    best = &candidate;
    least = distance;
  }
  return best;
}

void Focus::go_to(const Control* control) {
  if (control == nullptr) return;
  if (is_typing()) leave_field();
  focused_in_[popup_] = control->id;
  pending_.has_arrived = true;
}

bool Focus::take_key(const Key& key, bool is_repeat) {
  follows_keys_ = true;
  const Control* const from = is_typing() ? find(typed_into_) : focused();
  if (key.code == SDLK_TAB || key.code == SDLK_F6) {
    const int way = key.shift ? -1 : 1;
    go_to(key.code == SDLK_TAB ? next(from, way) : next_panel(from, way));
    return true;
  }
  if (key.control) return false;
  if (key.code == SDLK_ESCAPE && is_in_list()) {
    close_top_popup();
    return true;
  }

  const Point way = way_of(key);
  const bool is_arrow = way != Point{};
  if (is_typing() && way.y == 0) return false;
  if (from == nullptr) {
    // A popup has no shortcuts to leave these keys to.
    const Control* const first = popup_ != 0 ? next(nullptr, 1) : nullptr;
    const bool scrolls = first != nullptr && first->role == Role::area && first->owns(key);
    if (first == nullptr || !(is_arrow || scrolls)) return false;
    go_to(scrolls ? first : next(nullptr, way.x + way.y));
    if (scrolls) pending_.key = key;
  } else if (from->owns(key)) {
    if (!is_repeat || !key.is_enter()) pending_.key = key;
  } else if (is_arrow) {
    go_to(from->role == Role::item && way.y != 0 ? next(from, way.y) : nearest(*from, scene::to_vec(way)));
  } else if (from->is_pressed_by(key)) {
    pending_.is_pressed = !is_repeat;
  } else {
    return false;
  }
  return true;
}

void Focus::take_click() {
  focused_in_.clear();
  follows_keys_ = false;
}

void Focus::move_to(std::string name) {
  if (const Control* const field = find(typed_into_); field != nullptr && field->name != name) leave_field();
  pending_.name = std::move(name);
  pending_.has_arrived = true;
}

bool Focus::release() { return focused_in_.erase(popup_) > 0; }

}  // namespace gridlight::ui
