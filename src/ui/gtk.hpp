// GTK serves the file dialog and the clipboard. It starts when one of them is first used, since that takes a
// while.
#pragma once

namespace gridlight::ui {

/// Throws if it cannot.
void start_gtk();

/// Lets GTK deal with what is waiting, and call back. It does not block.
void pump_gtk();

}  // namespace gridlight::ui
