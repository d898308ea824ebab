#pragma once

#include <functional>
#include <string_view>
#include <utility>

namespace lifebreak {

/// Thrown by a recording that was told to stop. It has then written no file.
struct RecordingCancelled {};

/// How far a recording has got, and the way to stop it.
class RecordingProgress {
public:
    /// Called many times a second with what is being done, and how much of that is done. Returns whether to stop.
    using Listener = std::function<bool(std::string_view stage, double done)>;

    static constexpr std::string_view running_ahead = "running ahead";
    static constexpr std::string_view drawing = "drawing";

    explicit RecordingProgress(Listener listener = {}) : listener_{std::move(listener)} {}

    /// `stage` is one of the two above.
    void begin(std::string_view stage) {
        stage_ = stage;
        report(0, 1);
    }
    template <typename Count>
    void report(Count done, Count total) {
        done_ = static_cast<double>(done) / static_cast<double>(total);
        check();
    }
    [[nodiscard]] bool stop_wanted() const { return listener_ && listener_(stage_, done_); }
    void check() const {
        if (stop_wanted()) {
            throw RecordingCancelled{};
        }
    }

private:
    Listener listener_;
    std::string_view stage_;
    double done_ = 0;
};

} // namespace lifebreak
