#include "platform/child_process.hpp"
#include "platform/programs.hpp"
#include "recording/frame_writer.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

platform::ChildProcess start_ffmpeg(Medium medium, const std::filesystem::path& target, Size size,
                                    int frames_a_second) {
    // Players guess the colour space unless they are told, and most take only 4:2:0.
    const std::string options = fmt::format(
        "-v error -y -f rawvideo -pix_fmt rgb32 -s {} -r {} -i pipe:0 -vf scale=out_color_matrix=bt709 -pix_fmt "
        "yuv420p "
        "-colorspace bt709 -color_primaries bt709 -color_trc bt709 {}",
        to_string(size), frames_a_second,
        medium == Medium::mp4 ? "-crf 16 -preset veryfast -movflags +faststart -f mp4"
                              : "-c:v libvpx-vp9 -crf 24 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -f webm");
    const std::vector<std::string_view> words = split(options, ' ');
    std::vector<std::string> arguments{words.begin(), words.end()};
    // The prefix keeps a name from being read as an option or an address.
    arguments.push_back("file:" + target.string());
    try {
        return {ffmpeg_program(), arguments};
    } catch (const std::system_error& error) {
        throw RunError(fmt::format("cannot start ffmpeg: {}", error.code().message()));
    }
}

class VideoWriter final : public FrameWriter {
public:
    VideoWriter(const std::filesystem::path& path, Size size, int frames_a_second, const RecordingProgress& progress)
        : path_{path}, file_{path}, height_{size.height}, progress_{progress},
          ffmpeg_{start_ffmpeg(medium_of(path), file_.path_in_use(),
                               {size.width + size.width % 2, size.height + size.height % 2}, frames_a_second)} {}

    void add_row(std::span<const Rgb> row) override {
        const bool doubled = ++rows_ % height_ == 0 && height_ % 2 != 0;
        for (int copy = 0; copy < (doubled ? 2 : 1); ++copy) {
            keep(row);
            keep(row.last(row.size() % 2));
        }
        if (kept_.size() >= 32 << 10) {
            send();
        }
    }

    void finish() override {
        send();
        ffmpeg_.close_input();
        while (exchange()) {
        }
        if (ffmpeg_.stop() != 0) {
            fail();
        }
        file_.commit();
    }

private:
    void keep(std::span<const Rgb> pixels) {
        kept_.append(reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes());
    }

    /// Waits until ffmpeg has taken it all, so that frames do not pile up.
    void send() {
        ffmpeg_.send(kept_);
        kept_.clear();
        while (ffmpeg_.is_sending()) {
            if (!exchange()) {
                fail();
            }
        }
    }

    bool exchange() {
        progress_.check();
        return ffmpeg_.exchange(50);
    }

    [[noreturn]] void fail() {
        const std::string_view said = trimmed(ffmpeg_.errors());
        const int code = ffmpeg_.stop();
        throw RunError(fmt::format("ffmpeg could not write {}: {}", path_.string(),
                                   said.empty() ? fmt::format("it ended with code {}", code)
                                                : on_one_line(said.substr(0, said.find('\n')))));
    }

    std::filesystem::path path_;
    SavedFile file_;
    std::int64_t height_;
    const RecordingProgress& progress_;
    std::int64_t rows_ = 0;
    std::string kept_;
    /// It must end before its file is discarded.
    platform::ChildProcess ffmpeg_;
};

} // namespace

std::filesystem::path ffmpeg_program() {
    if (const auto program = platform::find_program("ffmpeg")) {
        return *program;
    }
    throw RunError("MP4 and WebM need ffmpeg, which is not on the PATH. Install it, or record a GIF.");
}

std::unique_ptr<FrameWriter> make_video_writer(const std::filesystem::path& path, Size size, int frames_a_second,
                                               const RecordingProgress& progress) {
    return std::make_unique<VideoWriter>(path, size, frames_a_second, progress);
}

} // namespace lifebreak
