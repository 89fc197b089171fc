#include "ui/imgui_layer.hpp"

#include <imgui_impl_opengl3.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <cmath>

#include "render/font.hpp"

namespace gridlight::ui {
namespace {

// Latin, Greek and Cyrillic for the names of files, and punctuation.
constexpr std::array<ImWchar, 11> letters = {0x20,   0x17F,  0x384,  0x3CE,  0x400, 0x45F,
                                             0x2010, 0x2026, 0x2212, 0x2212, 0};
constexpr std::array<ImWchar, 7> figures = {0x20, 0x39, 0x2013, 0x2026, 0xB7, 0xB7, 0};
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

#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;  // feed() does that
#endif
  ImGui_ImplSDL2_InitForOpenGL(window_, context.handle());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImguiLayer::~ImguiLayer() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

bool ImguiLayer::feed(const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      pointer_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
      return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      pointer_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
      constexpr std::array<int, 3> sdl_buttons = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
      for (std::size_t i = 0; i < buttons_.size(); ++i)
        if (event.button.button == sdl_buttons[i]) buttons_[i] = event.type == SDL_MOUSEBUTTONDOWN;
      return false;
    }
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && buttons_ == std::array<bool, 3>{})
        pointer_ = {-FLT_MAX, -FLT_MAX};
      break;
    default: break;
  }
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return event.type != SDL_MOUSEWHEEL;
  modifiers_ = event.key.keysym.mod;
  const SDL_Keycode key = event.key.keysym.sym;
  return key >= ' ' && key <= '~' && (modifiers_ & KMOD_CTRL) == 0;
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

}  // namespace gridlight::ui
