#pragma once

#include "files/output.hpp"
#include "patterns/pattern_file.hpp"
#include "world/simulation.hpp"

#include <span>

namespace lifebreak {

using PatternReader = PatternFile (*)(const std::shared_ptr<Source>&);

/// A file's first line that is neither blank nor a comment.
struct FirstRow {
    std::string_view text;
    /// Whether a "#P" line, which places a block of cells, came before it.
    bool in_block = false;
};

/// How a format is known by its content. Each test that it has returns the reader, or null for another format's file.
struct FormatReading {
    /// For the message that lists the text formats. A binary format has none.
    std::string_view name;
    /// Tried first, on the bytes as they are stored.
    PatternReader (*by_signature)(Source& source) = nullptr;
    /// Tried on each line down to the first row.
    PatternReader (*by_heading)(std::string_view line) = nullptr;
    /// Tried last, from the end of the list of formats, because RLE is first and would accept most rows.
    PatternReader (*by_first_row)(FirstRow row) = nullptr;
};

struct FormatWriting {
    /// In lower case, as in ".rle".
    std::string_view extension;
    /// A second extension, which is accepted but not offered.
    std::string_view alias;
    /// A phrase that helps a user to choose this format.
    std::string_view description;
    /// A picture cannot be opened again, so saving one does not count as saving the world.
    bool is_picture = false;
    /// Throws an InputError that names the path if the format cannot hold this world. Null if it holds any.
    void (*check)(const Simulation& world, const std::string& path) = nullptr;
    void (*write)(const Simulation& world, const Output& output) = nullptr;
};

/// A format that is only read, or only written, leaves the other half empty.
struct FileFormat {
    FormatReading reading;
    FormatWriting writing;
};

/// The one list from which opening, saving, the help and the file dialog learn the formats.
[[nodiscard]] std::span<const FileFormat> file_formats();

/// The format that a path's extension names, in any letter case. Null if there is none.
[[nodiscard]] const FormatWriting* writing_for(std::string_view path);

/// The formats that a world can be saved in, with pictures last.
[[nodiscard]] std::vector<FormatWriting> offered_formats();

// Phrases for help and messages, as in "RLE, plaintext or MCell" and ".rle, .cells or .png".
[[nodiscard]] std::string text_format_names();
[[nodiscard]] std::string offered_extensions();
[[nodiscard]] std::string accepted_extensions();

} // namespace lifebreak
