#include "session/rule_file_watch.hpp"

#include "platform/files.hpp"

#include <condition_variable>
#include <utility>

namespace lifebreak {
namespace {

struct FileVersion {
    std::filesystem::path file;
    std::filesystem::file_time_type written;
    std::uintmax_t bytes = 0;

    bool operator==(const FileVersion&) const = default;
};

std::optional<FileVersion> version_of(const RuleFileWatch::Target& target) {
    const auto file = target.path();
    if (!file) {
        return std::nullopt;
    }
    std::error_code error;
    FileVersion version{*file, platform::time_written(*file), std::filesystem::file_size(*file, error)};
    return error ? std::nullopt : std::optional{version};
}

RuleFileWatch::Reading read_saved_rule(const std::string& name, const std::filesystem::path& file) {
    try {
        return {name, file, find_rule(file.string()).rule};
    } catch (const std::exception& error) {
        return {name, file, std::nullopt, error.what()};
    }
}

} // namespace

std::optional<std::filesystem::path> RuleFileWatch::Target::path() const {
    return file ? file : path_of_rule_file(name, search);
}

void RuleFileWatch::watch(const Target& target) {
    stop();
    thread_ = std::jthread{[this, read = version_of(target), target](const std::stop_token& stop) mutable {
        constexpr std::chrono::milliseconds interval{200};
        std::mutex mutex;
        std::unique_lock lock{mutex};
        std::condition_variable_any stopped;
        std::optional<FileVersion> earlier = read;
        while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
            // An editor may write in several goes, so a version must stand for one interval.
            const std::optional<FileVersion> version = version_of(target);
            if (std::exchange(earlier, version) == version && version && version != read) {
                read = version;
                on_saved_(read_saved_rule(target.name, version->file));
            }
        }
    }};
}

} // namespace lifebreak
