#include "platform/programs.hpp"

#include "platform/windows/system.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

namespace lifebreak::platform {
namespace {

std::filesystem::path folder_of_this_program() {
    constexpr DWORD longest = 32768;
    std::wstring path(longest, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest));
    return std::filesystem::path{path}.parent_path();
}

} // namespace

// Users of Windows also expect a program to find one that they have put beside it. Batch files are left out, since
// their arguments would be read by a shell.
std::vector<std::filesystem::path> files_on_search_path(std::string_view program) {
    std::vector folders{folder_of_this_program()};
    std::wistringstream list{environment_variable(L"PATH")};
    for (std::wstring folder; std::getline(list, folder, L';');) {
        std::erase(folder, L'"');
        folders.emplace_back(folder);
    }
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& folder : folders) {
        const std::filesystem::path file = folder / (to_wide(program) + L".exe");
        if (std::error_code unknown; !folder.empty() && std::filesystem::is_regular_file(file, unknown)) {
            files.push_back(file);
        }
    }
    return files;
}

std::optional<std::filesystem::path> find_program(std::string_view name) {
    const std::vector<std::filesystem::path> files = files_on_search_path(name);
    return files.empty() ? std::nullopt : std::optional{files.front()};
}

std::string_view python_command() {
    return "python";
}

// The Command Prompt takes what is in quotation marks as it is, except for a percent sign, which is escaped outside
// them.
std::string as_shell_word(const std::string& word) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view{R"(_-+/\.:)"}.find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
        return word;
    }
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '%' || letter == '"') {
            text.append(backslashes, '\\').append(letter == '%' ? R"("^%")" : R"("\^"")");
        } else {
            text += letter;
        }
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, '\\') + '"';
}

} // namespace lifebreak::platform
