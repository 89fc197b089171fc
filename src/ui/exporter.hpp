#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <utility>

#include "picture/export.hpp"
#include "render/context.hpp"
#include "workbench/workbench.hpp"

namespace gridlight::ui {

/// Makes pictures and previews of the open grid on other threads, with OpenGL contexts of their own.
class Exporter {
 public:
  Exporter(const workbench::Host& host, workbench::Workbench& bench);

  /// Throws if an export is running: a new one would stop it.
  void start(const picture::Options& options, const std::filesystem::path& path);
  void preview(const picture::Options& options);

  /// The preview that has come since the last call, if one has.
  std::optional<picture::Preview> take_preview() { return std::exchange(preview_, std::nullopt); }
  const std::optional<Error>& preview_error() const { return preview_error_; }

  bool update();
  workbench::Worker& worker() { return exporting_.worker; }
  bool is_busy() const { return exporting_.worker.is_busy() || previewing_.worker.is_busy(); }

 private:
  struct Studio {
    using Task = std::function<workbench::Worker::Delivery(render::Renderer&, const Job&)>;

    void start(Task task);

    std::optional<render::Context> context;  ///< made at the first picture, since that takes a while
    workbench::Worker worker;
  };

  workbench::Workbench& bench_;
  std::optional<picture::Preview> preview_;
  std::optional<Error> preview_error_;
  Studio exporting_;
  Studio previewing_;
};

}  // namespace gridlight::ui
