#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "formats/read.hpp"
#include "platform/files.hpp"

namespace gridlight::workbench {

/// Where a grid came from, or was last saved.
struct Origin {
  std::string name;
  std::filesystem::path path = {};  ///< empty for a paste, an example or a new grid
  formats::Remarks remarks = {};
  /// Of the version of the file that was read or written. Any other is another program's.
  std::optional<platform::FileStamp> stamp = {};
  std::string lost_by_replacing = {};  ///< what the file holds beside the grid and the remarks
  formats::Overrides overrides = {};   ///< with which to read it again
  /// Given by the document. Saving keeps it, and another program's version of the file has a new one.
  std::uint64_t id = 0;
};

/// A document as it was at one moment. Dialogs and jobs hold this, since the document may move on.
struct Work {
  Puzzle puzzle;
  Origin origin;

  /// Where a file made from it would go, with this ending.
  std::filesystem::path suggested_path(std::string_view ending) const;
};

}  // namespace gridlight::workbench
