#pragma once

#include "recording/progress.hpp"
#include "recording/request.hpp"

#include <memory>
#include <span>

namespace lifebreak {

/// Takes a picture's rows, from the top.
using RowSink = std::function<void(std::span<const Rgb>)>;

/// Streams frames into a file, which gets its name only in `finish`.
class FrameWriter {
public:
    FrameWriter() = default;
    FrameWriter(const FrameWriter&) = delete;
    FrameWriter& operator=(const FrameWriter&) = delete;
    virtual ~FrameWriter() = default;

    /// A frame's last row is followed by the next frame's first.
    virtual void add_row(std::span<const Rgb> row) = 0;
    virtual void finish() = 0;
};

/// Throws an InputError if that medium cannot have frames of this size.
void check_frame_size(Medium medium, Size size);

/// Writes `shape.frames` frames of `shape.size`. `draw` gives the rows of one, whose number counts from 0.
void write_frames(const std::filesystem::path& path, const Recorded& shape, RecordingProgress& progress,
                  const std::function<void(std::uint64_t frame, const RowSink&)>& draw);

[[nodiscard]] std::unique_ptr<FrameWriter> make_gif_writer(const std::filesystem::path& path, Size size,
                                                           int frames_a_second);
[[nodiscard]] std::unique_ptr<FrameWriter> make_png_writer(const std::filesystem::path& path, Size size);
/// An odd side gains a pixel, which players need.
[[nodiscard]] std::unique_ptr<FrameWriter> make_video_writer(const std::filesystem::path& path, Size size,
                                                             int frames_a_second, const RecordingProgress& progress);

/// Throws a RunError that says what to install if there is none.
[[nodiscard]] std::filesystem::path ffmpeg_program();

} // namespace lifebreak
