#include "ui/match/replay_recorder.hpp"

#include "recording/replay_recording.hpp"
#include "support/text.hpp"
#include "support/user_folders.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

constexpr auto replay_media = std::to_array<std::string_view>({"GIF", "MP4", "WebM"});

} // namespace

void ReplayRecorder::draw(Kit& ui) {
    if (job_.pending()) {
        ui.note(job_.stage());
        job_.draw_progress(ui, full_width);
        if (ui.button("Cancel the recording", {.width = full_width})) {
            job_.cancel();
        }
        return;
    }
    ui.segments(replay_media, medium_);
    if (ui.button("Record the replay",
                  {.icon = icons::record, .tip = "Saves all of it in your Pictures folder", .width = full_width})) {
        shell_.attempt([&] { record(); });
    }
}

void ReplayRecorder::record() {
    const std::string extension = lower_case(fmt::format(".{}", replay_media.at(medium_)));
    const RecordingRequest request{.output = unused_home_file("Pictures", "lifebreak", extension)};
    check_request(request);
    job_.start([this, request, replay = replay_, engine = shell_.options().engine](const RecordingProgress& progress) {
        return job_.announcing(request, record_replay(replay, backend_for(engine), request, progress));
    });
}

} // namespace lifebreak
