#pragma once

#include "recording/progress.hpp"
#include "recording/request.hpp"
#include "support/background_job.hpp"
#include "ui/tab/shell.hpp"

#include <atomic>

namespace lifebreak {

/// A recording on a thread of its own, one at a time. Its failure or its cancelling becomes a notice.
class RecordingJob {
public:
    /// What is left to do on the main thread after the work.
    using Ending = std::function<void()>;

    explicit RecordingJob(Shell& shell) : shell_{shell} {}

    /// Does nothing while another is under way.
    void start(std::function<Ending(const RecordingProgress&)> work);
    void cancel() { job_.request_stop(); }
    /// The ending that says where the file is.
    [[nodiscard]] Ending announcing(const RecordingRequest& request, const Recorded& recorded) const;

    [[nodiscard]] bool pending() const { return job_.pending(); }
    [[nodiscard]] std::string_view stage() const { return drawing_ ? "Recording…" : "Getting ready…"; }
    void draw_progress(Kit& ui, float width) const;

private:
    Shell& shell_;
    std::atomic<double> done_ = 0;
    std::atomic<bool> drawing_ = false;
    BackgroundJob<Ending> job_;
};

} // namespace lifebreak
