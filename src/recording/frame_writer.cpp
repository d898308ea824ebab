#include "recording/frame_writer.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {

void check_frame_size(Medium medium, Size size) {
    const std::int64_t largest = medium == Medium::png ? largest_poster_side : largest_animation_side;
    if (std::max(size.width, size.height) > largest) {
        throw InputError(fmt::format(
            "{} has at most {} pixels a side; choose a smaller --scale, as in 1 or 1/4, or a smaller --crop",
            medium == Medium::png ? "a picture" : "an animation", largest));
    }
}

void write_frames(const std::filesystem::path& path, const Recorded& shape, RecordingProgress& progress,
                  const std::function<void(std::uint64_t, const RowSink&)>& draw) {
    const Medium medium = medium_of(path);
    check_frame_size(medium, shape.size);
    const auto writer = medium == Medium::png   ? make_png_writer(path, shape.size)
                        : medium == Medium::gif ? make_gif_writer(path, shape.size, shape.frames_a_second)
                                                : make_video_writer(path, shape.size, shape.frames_a_second, progress);
    progress.begin(RecordingProgress::drawing);
    std::uint64_t rows = 0;
    const RowSink sink = [&](std::span<const Rgb> row) {
        writer->add_row(row);
        if (rows++ % 64 == 0) {
            progress.report<std::uint64_t>(rows, shape.frames * shape.size.height);
        }
    };
    for (std::uint64_t frame = 0; frame < shape.frames; ++frame) {
        draw(frame, sink);
    }
    progress.check();
    writer->finish();
}

} // namespace lifebreak
