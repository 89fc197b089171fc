// This process.
#pragma once

#include <filesystem>

namespace gridlight::platform {

/// The cores that it may run on.
int available_cores();

/// To be called before threads are started, so that they do not use up a limit on memory.
void share_heap_if_memory_is_limited();

int process_id();

/// Goes on as another program, whose path counts from this one's folder.
[[noreturn]] void replace_process(const std::filesystem::path& program, char** arguments);

/// SDL's names for the video drivers whose windows a user could see.
const char* visible_video_drivers();

}  // namespace gridlight::platform
