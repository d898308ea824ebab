#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}

namespace lifebreak {

/// The shells' scripts in src/packaging pass this as the first argument.
constexpr std::string_view completion_request = "__complete";

/// `words` follow the program's name, and the last is the one being typed. Prints a line for each word that it could
/// become, with any description after a tab, and the line ":files" if it could be a path too.
void print_completions(const CLI::App& app, std::vector<std::string> words);

} // namespace lifebreak
