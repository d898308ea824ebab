#include "ui/explorer/rule_files.hpp"

#include "platform/files.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

std::string rule_file_name(const Rule& rule) {
    const auto* tree = rule.get_if<TreeRule>();
    return tree != nullptr ? tree->file->name : "";
}

} // namespace

bool names_a_rule_file(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".rule" || extension == ".table" || extension == ".tree";
}

RuleFiles::RuleFiles(Shell& shell, Session& session)
    : shell_{shell}, session_{session}, watch_{[this](const RuleFileWatch::Reading& reading) {
          shell_.post([this, reading] { take(reading); });
      }} {}

void RuleFiles::note_opened(const WorldRequest& request) {
    const std::vector<std::string>& folders = shell_.options().world.rule_folders;
    search_.folders.assign(folders.begin(), folders.end());
    if (std::error_code unknown; request.file && std::filesystem::is_regular_file(*request.file, unknown)) {
        search_.folders.insert(search_.folders.begin(),
                               std::filesystem::absolute(*request.file, unknown).parent_path());
    }
    given_.clear();
    watched_.reset();
    note_path(request.rule.value_or(""), session_.status().rule);
}

RuleText RuleFiles::find(std::string_view text) {
    RuleText found = find_rule(text, search_);
    note_path(text, found.rule);
    return found;
}

void RuleFiles::note_path(std::string_view text, const Rule& rule) {
    if (const std::filesystem::path file{split_rule_text(text).rule}; names_a_rule_file(file)) {
        std::error_code unknown;
        given_[rule_file_name(rule)] = std::filesystem::absolute(file, unknown);
        watched_.reset();
    }
}

void RuleFiles::update() {
    const std::string name = rule_file_name(session_.status().rule);
    if (std::exchange(watched_, name) == name) {
        return;
    }
    error_.clear();
    if (name.empty()) {
        watch_.stop();
        return;
    }
    RuleFileWatch::Target target{.name = name, .search = search_};
    if (const auto given = given_.find(name); given != given_.end()) {
        target.file = given->second;
    }
    file_ = target.path();
    watch_.watch(target);
}

void RuleFiles::take(const RuleFileWatch::Reading& reading) {
    if (reading.name != rule_file_name(session_.status().rule)) {
        return;
    }
    file_ = reading.file;
    error_ = reading.error;
    if (!reading.rule) {
        throw InputError(error_);
    }
    if (*reading.rule == session_.status().rule) {
        return;
    }
    // The file is still the one to watch if the rule in it has been renamed.
    given_[rule_file_name(*reading.rule)] = reading.file;
    const bool loses_states = reading.rule->states() < session_.status().rule.states();
    session_.begin_gesture();
    session_.set_rule(*reading.rule);
    shell_.notify(fmt::format("Reloaded {}.{}", reading.file.filename().string(),
                              loses_states ? " Cells in the states that it lost are dead; undo brings them back." : ""),
                  loses_states ? NoticeKind::warning : NoticeKind::success);
}

void RuleFiles::draw(Kit& ui) {
    const RuleFile& rule = *session_.status().rule.get<TreeRule>().file;
    if (!error_.empty()) {
        ui.text(printable(error_), Font::small, palette::danger);
        ui.note("The world goes on under the last version that worked.");
        ui.fact("rule file error", error_);
    }
    if (file_) {
        ui.note(
            fmt::format("Save {} in any editor, and the world takes the change at once.", printable(file_->string())));
        ui.fact("rule file", file_->string());
    }
    if ((!file_ || file_->parent_path() != user_rules_folder()) &&
        ui.button("Make a copy to edit",
                  {.icon = icons::copy,
                   .tip = "In your rules folder, where it comes before the built-in rules and Golly's",
                   .width = full_width})) {
        shell_.attempt([&] { make_copy(rule); });
    }
}

void RuleFiles::make_copy(const RuleFile& rule) {
    const auto folder = user_rules_folder();
    if (!folder) {
        throw RunError("there is no home folder to keep rules in");
    }
    const std::filesystem::path file = *folder / platform::as_file_name(rule.name + ".rule");
    std::error_code unknown;
    if (std::filesystem::exists(file, unknown)) {
        throw InputError(fmt::format("{} is there already, and was left alone", file.string()));
    }
    std::filesystem::create_directories(*folder, unknown);
    save_file(file, rule.text);
    given_[rule.name] = file;
    watched_.reset();
    shell_.notify("Saved " + file.string());
}

} // namespace lifebreak
