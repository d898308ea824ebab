#pragma once

#include "session/rule_file_watch.hpp"
#include "session/session.hpp"
#include "ui/tab/shell.hpp"

namespace lifebreak {

/// Finds the rule files that the user names, and keeps the world's rule as its file is saved.
class RuleFiles {
public:
    RuleFiles(Shell& shell, Session& session);

    /// Rules are looked for beside the file of the world that this request opened.
    void note_opened(const WorldRequest& request);
    /// Reads what the user typed: a spelling, a name or the path of a rule file.
    [[nodiscard]] RuleText find(std::string_view text);
    /// Call it once a frame.
    void update();
    /// Says where the world's rule file is, and what was wrong when it was last saved.
    void draw(Kit& ui);

private:
    void note_path(std::string_view text, const Rule& rule);
    void take(const RuleFileWatch::Reading& reading);
    void make_copy(const RuleFile& rule);

    Shell& shell_;
    Session& session_;
    RuleSearch search_;
    /// The files that were given by their paths, by the names of their rules.
    std::map<std::string, std::filesystem::path> given_;
    /// The name of the rule that is watched. It is empty when the watch is to be set anew.
    std::optional<std::string> watched_;
    std::optional<std::filesystem::path> file_;
    std::string error_;
    RuleFileWatch watch_;
};

/// Whether a file's name is that of a rule rather than of a pattern.
[[nodiscard]] bool names_a_rule_file(const std::filesystem::path& path);

} // namespace lifebreak
