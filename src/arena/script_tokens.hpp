#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the host needs to know of JavaScript without running it. Comments, strings and regular expressions are skipped.
namespace lifebreak {

/// The paths that follow `import` and `from`, and those that `import()` is given as plain strings.
[[nodiscard]] std::vector<std::string> imports_in(std::string_view script);

/// Whether it has syntax that only a module may have.
[[nodiscard]] bool has_module_syntax(std::string_view script);

/// Whether it names `onmessage` or `addEventListener`.
[[nodiscard]] bool listens_for_messages(std::string_view script);

/// The script, changed so that QuickJS gives the right line for a fault:
/// - Lines end in line feeds, the only ones that it counts.
/// - Each `throw` first calls the runner, since a value that is not an Error says nothing of where it came from.
/// - A loop follows a statement that does nothing, since a jump back counts as a part of what precedes the loop.
[[nodiscard]] std::string prepared_for_runner(std::string_view script);

} // namespace lifebreak
