#include "ui/tab/recording_job.hpp"

#include <fmt/format.h>

namespace lifebreak {

void RecordingJob::start(std::function<Ending(const RecordingProgress&)> work) {
    if (job_.pending()) {
        return;
    }
    done_ = 0;
    drawing_ = false;
    const auto job = [this, work = std::move(work)](const std::stop_token& stop) -> Ending {
        try {
            return work(RecordingProgress{[&](std::string_view stage, double done) {
                drawing_ = stage == RecordingProgress::drawing;
                done_ = done;
                return stop.stop_requested();
            }});
        } catch (const RecordingCancelled&) {
            return [this] { shell_.notify("Cancelled. Nothing was saved.", NoticeKind::warning); };
        }
    };
    job_.start(job, [this] { shell_.post([this] { job_.take()(); }); });
}

RecordingJob::Ending RecordingJob::announcing(const RecordingRequest& request, const Recorded& recorded) const {
    return [this, text = fmt::format("Saved {}: {}", request.output.string(), describe(recorded))] {
        shell_.notify(text);
    };
}

void RecordingJob::draw_progress(Kit& ui, float width) const {
    ui.progress(done_, width);
    ui.redraw_in(0.2);
}

} // namespace lifebreak
