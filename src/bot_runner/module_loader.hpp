#pragma once

#include "bot_runner/import_paths.hpp"

#include <quickjs.h>

#include <vector>

namespace lifebreak {

/// Serves a bot's imports from the files that the host sent, since this process can open none.
class ModuleLoader {
public:
    /// The first file is the bot's own.
    ModuleLoader(JSRuntime* runtime, std::vector<SourceFile> files);
    ModuleLoader(const ModuleLoader&) = delete;
    ModuleLoader& operator=(const ModuleLoader&) = delete;

    /// Compiles the bot's own file, and for a module all that it imports. Returns an exception if that fails.
    [[nodiscard]] JSValue compile_bot(JSContext* context, bool is_module) const;

private:
    [[nodiscard]] const SourceFile* file_named(std::string_view name) const;
    [[nodiscard]] char* resolve(JSContext* context, std::string_view importer, const char* specifier) const;

    std::vector<SourceFile> files_;
};

} // namespace lifebreak
