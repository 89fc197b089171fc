#include "ui/gtk.hpp"

#include <SDL.h>
#include <gtk/gtk.h>

#include "base/error.hpp"

namespace gridlight::ui {
namespace {

bool gtk_runs() { return gdk_display_get_default() != nullptr; }

}  // namespace

void start_gtk() {
  if (gtk_runs()) return;
  // It may not change how numbers are printed.
  gtk_disable_setlocale();
  // Only the window's own display shares its clipboard. SDL and GTK both call them x11 and wayland.
  g_unsetenv("GDK_BACKEND");
  gdk_set_allowed_backends(SDL_GetCurrentVideoDriver());
  if (gtk_init_check(nullptr, nullptr) == FALSE)
    throw Error("GTK cannot start; drop a file on the window, or name it on the command line");
}

void pump_gtk() {
  while (gtk_runs() && g_main_context_iteration(nullptr, FALSE) == TRUE) continue;
}

}  // namespace gridlight::ui
