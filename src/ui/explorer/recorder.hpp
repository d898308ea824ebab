#pragma once

#include "recording/command_line.hpp"
#include "ui/explorer/editor.hpp"
#include "ui/explorer/transport.hpp"
#include "ui/tab/recording_job.hpp"

namespace lifebreak {

/// The Record card. It records a copy of the world on a thread of its own, so the explorer goes on meanwhile.
class Recorder {
public:
    Recorder(Shell& shell, Session& session, const WorldView& view, const Editor& editor, const Transport& transport,
             Actions& actions);

    /// A copied command names this request, for as long as that leads to the world's cells.
    void note_opened(const WorldRequest& request) { origin_ = request; }
    /// Call it once a frame, unless the controls are hidden. `area` is the view.
    void draw(Kit& ui, Box area);

private:
    using Ending = RecordingJob::Ending;
    using Work = std::function<Ending(Simulation, const EngineFactory&, const RecordingProgress&)>;

    [[nodiscard]] RecordingRequest request() const;
    [[nodiscard]] Rect cells_on_screen() const;
    void draw_choices(Kit& ui, float width);
    void record();
    void copy_command();
    void start(Work work);

    Shell& shell_;
    Session& session_;
    const WorldView& view_;
    const Editor& editor_;
    const Transport& transport_;
    WorldRequest origin_;
    bool shown_ = false;

    int medium_ = 0;
    int subject_ = 0;
    int cell_size_ = 0;
    bool loops_ = true;
    int frames_;
    int steps_a_frame_ = 1;
    int frames_a_second_ = 25;

    RecordingJob job_{shell_};
};

} // namespace lifebreak
