#include "ui/imgui_layer.hpp"

#include <imgui_impl_opengl3.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <imgui_internal.h>

#include <cmath>

#include "render/font.hpp"

namespace gridlight::ui {
namespace {

// Latin, Greek and Cyrillic for the names of files, and punctuation.
constexpr std::array<ImWchar, 11> letters = {0x20,   0x17F,  0x384,  0x3CE,  0x400, 0x45F,
                                             0x2010, 0x2026, 0x2212, 0x2212, 0};
constexpr std::array<ImWchar, 7> figures = {0x20, 0x39, 0x2013, 0x2026, 0xB7, 0xB7, 0};
constexpr std::array<ImWchar, 3> alphabet = {0x20, 0x7A, 0};
constexpr std::array<ImWchar, 3> icons = {0xF000, 0xF12F, 0};

void add_font(FileText& file, float pixels, const ImWchar* characters, bool merge = false) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
  config.OversampleH = merge ? 1 : 2;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.bytes.data(), static_cast<int>(file.bytes.size()),
                                             std::round(pixels), &config, characters);
}

}  // namespace

ImguiLayer::ImguiLayer(const render::Context& context, float scale)
    : window_(context.window()),
      scale_(scale),
      font_files_{read_font(render::Face::regular), read_font(render::Face::bold),
                  read_font(render::Face::icons)} {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // a still window draws nothing

  // In the order of Font.
  auto& [regular, bold, icon] = font_files_;
  add_font(regular, 17 * scale, letters.data());
  add_font(icon, 13 * scale, icons.data(), true);
  add_font(regular, 15 * scale, letters.data());
  add_font(bold, 17 * scale, letters.data());
  add_font(bold, 38 * scale, figures.data());
  add_font(bold, 30 * scale, figures.data());
  add_font(bold, 38 * scale, alphabet.data());

#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;  // the window does that
#endif
  ImGui_ImplSDL2_InitForOpenGL(window_, context.handle());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImguiLayer::~ImguiLayer() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void ImguiLayer::feed(const SDL_Event& event) {
  SDL_Event fed = event;
  switch (event.type) {
    case SDL_MOUSEMOTION:
      pointer_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
      return;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      pointer_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
      constexpr std::array<int, 3> sdl_buttons = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
      for (std::size_t i = 0; i < buttons_.size(); ++i)
        if (event.button.button == sdl_buttons[i]) buttons_[i] = event.type == SDL_MOUSEBUTTONDOWN;
      return;
    }
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && buttons_ == std::array<bool, 3>{}) forget_pointer();
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: modifiers_ = event.key.keysym.mod;
#if IMGUI_VERSION_NUM < 18700
      // This back end goes by a key's place, so that on a French keyboard Ctrl+A would be Ctrl+Q.
      if (const SDL_Keycode key = event.key.keysym.sym; key >= SDLK_a && key <= SDLK_z)
        fed.key.keysym.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key - SDLK_a));
#endif
      break;
    default: break;
  }
  ImGui_ImplSDL2_ProcessEvent(&fed);
}

void ImguiLayer::begin_frame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();

  // The back end has asked SDL for the latest state, which may be ahead of the events fed so far.
  ImGuiIO& io = ImGui::GetIO();
  const ImVec2 density = io.DisplayFramebufferScale;
  io.DisplaySize = {io.DisplaySize.x * density.x, io.DisplaySize.y * density.y};
  io.DisplayFramebufferScale = {1, 1};
  const ImVec2 pointer =
      pointer_.x == -FLT_MAX ? pointer_ : ImVec2(pointer_.x * density.x, pointer_.y * density.y);
#if IMGUI_VERSION_NUM >= 18700
  io.AddMousePosEvent(pointer.x, pointer.y);
  for (std::size_t i = 0; i < buttons_.size(); ++i) io.AddMouseButtonEvent(static_cast<int>(i), buttons_[i]);
#else
  io.MousePos = pointer;
  std::ranges::copy(buttons_, io.MouseDown);
  io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
  io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
#endif
#if IMGUI_VERSION_NUM >= 19280
  // The style leaves colours that 1.86 lacks at the accent, on which the tick would not show.
  ImGuiStyle& style = ImGui::GetStyle();
  style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
  ImGui::NewFrame();
}

void ImguiLayer::end_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void ImguiLayer::end_frame_unseen() { ImGui::EndFrame(); }

void push_font(Font font) {
  ImFont* const face = ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(face, face->LegacySize);
#else
  ImGui::PushFont(face);
#endif
}

ImTextureID texture_id(unsigned opengl_name) {
  return std::bit_cast<ImTextureID>(std::uintptr_t{opengl_name});
}

Surroundings surroundings() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return {context.BeginPopupStack.empty() ? 0 : context.BeginPopupStack.back().PopupId,
          context.CurrentWindow->RootWindow->ID, (context.CurrentItemFlags & ImGuiItemFlags_Disabled) != 0};
}

float wrap_width() {
  const ImGuiWindowTempData& layout = ImGui::GetCurrentWindow()->DC;
  return ImGui::CalcWrapWidthForPos(layout.CursorPos, std::max(layout.TextWrapPos, 0.0F));
}

ImGuiID top_popup() {
  const auto& open = ImGui::GetCurrentContext()->OpenPopupStack;
  return open.empty() ? 0 : open.back().PopupId;
}

void close_top_popup() {
  if (top_popup() != 0) ImGui::ClosePopupToLevel(ImGui::GetCurrentContext()->OpenPopupStack.Size - 1, true);
}

void close_popups() {
  if (top_popup() != 0) ImGui::ClosePopupToLevel(0, true);
}

void open_combo(const char* label) { ImGui::OpenPopupEx(ImHashStr("##ComboPopup", 0, ImGui::GetID(label))); }

void leave_field() { ImGui::ClearActiveID(); }

void sort_by_column(int column, bool is_ascending) {
  ImGui::TableSetColumnSortDirection(
      column, is_ascending ? ImGuiSortDirection_Ascending : ImGuiSortDirection_Descending, false);
}

}  // namespace gridlight::ui
