#pragma once

#include <filesystem>
#include <optional>

#include "workbench/notices.hpp"
#include "workbench/origin.hpp"

namespace gridlight::workbench {

/// A grid that has been read, and is not open yet.
struct Reading {
  Puzzle puzzle;
  Origin origin;
  std::optional<Notice> repairs = {};
};

Reading read_from_file(const std::filesystem::path& path, const formats::Overrides& overrides,
                       const Job& job);
Reading read_from_text(std::string_view text, const std::string& name, const formats::Overrides& overrides,
                       const Job& job);

/// What a document from this file is called.
std::string name_of_file(const std::filesystem::path& path);

}  // namespace gridlight::workbench
