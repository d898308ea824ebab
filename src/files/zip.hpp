#pragma once

#include "files/source.hpp"

#include <vector>

struct zip;

namespace lifebreak {

[[nodiscard]] bool is_zip(Source& source);

/// A zip archive, held in memory. Nothing is ever written to a disk, so the paths inside it are only names.
class ZipArchive {
public:
    /// Refuses an archive that is damaged or past the limits.
    explicit ZipArchive(std::shared_ptr<Source> source);
    ZipArchive(const ZipArchive&) = delete;
    ZipArchive& operator=(const ZipArchive&) = delete;
    ~ZipArchive();

    /// The files, without folders and the hidden files that macOS adds.
    [[nodiscard]] const std::vector<std::string>& paths() const { return paths_; }
    /// Unpacks one of them. Messages call it "ARCHIVE/PATH".
    [[nodiscard]] std::shared_ptr<Source> open(const std::string& path) const;

    [[nodiscard]] const Source& source() const { return *source_; }

private:
    std::shared_ptr<Source> source_;
    std::string bytes_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::vector<std::string> paths_;
};

} // namespace lifebreak
