#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "picture/export.hpp"
#include "render/context.hpp"
#include "workbench/notices.hpp"
#include "workbench/worker.hpp"

namespace gridlight::ui {

struct Export {
  scene::Source source;
  picture::Options options;
  std::filesystem::path path;
};

/// Makes pictures and previews on other threads, with OpenGL contexts of their own.
class Exporter {
 public:
  Exporter(const workbench::Host& host, workbench::Notices& notices)
      : notices_(notices),
        exporting_{std::nullopt, workbench::Worker(host)},
        previewing_{std::nullopt, workbench::Worker(host)} {}

  /// Throws if an export is running: a new one would stop it.
  void start(const Export& picture);
  bool is_exporting() const { return exporting_.worker.is_busy(); }

  void preview(const Export& picture);
  /// The preview that has come since the last call, if one has.
  std::optional<picture::Preview> take_preview() { return std::exchange(preview_, std::nullopt); }
  const std::optional<Error>& preview_error() const { return preview_error_; }

  bool update();
  bool is_busy() const { return is_exporting() || previewing_.worker.is_busy(); }
  void list_activities(std::vector<workbench::Activity>& activities);

 private:
  struct RenderWorker {
    using Task = std::function<workbench::Worker::Delivery(render::Renderer&, const Job&)>;
    void start(Task task, workbench::OnError on_error = {});

    std::optional<render::Context> context;  ///< made at the first picture, since that takes a while
    workbench::Worker worker;
  };

  workbench::Notices& notices_;
  std::optional<picture::Preview> preview_;
  std::optional<Error> preview_error_;
  RenderWorker exporting_;
  RenderWorker previewing_;
};

}  // namespace gridlight::ui
