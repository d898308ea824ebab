#include "ui/play/campaign_panel.hpp"

#include "support/text.hpp"
#include "ui/kit/questions.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

void draw_practice(Kit& ui, PlaySession& session, int reached) {
    const std::vector<Level>& levels = campaign_levels();
    const CampaignSettings& chosen = session.settings().campaign;
    for (int number = 1; number <= std::ssize(levels); ++number) {
        const Level& level = levels[number - 1];
        if (number == 1 || level.campaign.world != levels[number - 2].campaign.world) {
            ui.write(Kit::reserve({full_width, ui.px(24)}), level.campaign.world, Font::small,
                     number <= reached ? palette::accent : palette::disabled, {0, 0.8F});
        }
        if (number <= reached &&
            ui.list_row(fmt::format("{}. {}", number, level.name), level.campaign.boss ? "boss" : "",
                        !session.on_campaign() && chosen.levels.front() == level)) {
            session.practise(level);
        }
    }
}

void draw_top_ten(Kit& ui, const CampaignProgress& progress) {
    if (progress.top_ten.empty()) {
        ui.note("A campaign is entered here when it ends, if it was played at full speed.");
    }
    int place = 0;
    for (const CampaignProgress::Entry& entry : progress.top_ten) {
        Box row = Kit::reserve({full_width, ui.px(24)});
        ui.fact(fmt::format("top ten {}", ++place), fmt::format("{} {}", entry.name, entry.score));
        ui.write(cut_left(row, ui.px(26)), fmt::format("{}.", place), Font::body, palette::muted);
        ui.write(cut_right(row, ui.px(78)), with_commas(entry.score), Font::strong, palette::text, {1, 0.5F});
        ui.write(cut_right(row, ui.px(56)), entry.finished ? "finished" : fmt::format("level {}", entry.level),
                 Font::small, entry.finished ? palette::amber : palette::muted);
        ui.write(row, on_one_line(entry.name));
    }
}

} // namespace

void CampaignPanel::draw(Kit& ui, PlaySession& session) {
    const CampaignProgress progress = session.records().progress();
    ui.fact("levels reached", std::to_string(progress.reached));
    if (ui.button("Continue", {.tip = fmt::format("Take the campaign up at level {}", progress.checkpoint.level),
                               .width = Kit::share(2),
                               .enabled = !session.on_campaign()})) {
        session.choose_game(Game::campaign);
    }
    ImGui::SameLine();
    if (ui.button("New campaign", {.width = full_width, .enabled = progress.checkpoint.level > 1})) {
        session.pause();
        asking_ = true;
    }
    ui.segments(std::to_array<std::string_view>({"Practise", "Top ten"}), page_);
    ui.scrolling("Campaign", 0, [&] {
        if (page_ == 0) {
            // A bot's author may try it on any level.
            draw_practice(ui, session, session.has_person() ? progress.reached : most_campaign_levels);
        } else {
            draw_top_ten(ui, progress);
        }
    });
}

void CampaignPanel::draw_question(Kit& ui, PlaySession& session) {
    if (!asking_) {
        return;
    }
    const CampaignProgress::Checkpoint at = session.records().progress().checkpoint;
    const std::optional<bool> answer = ask_to_give_up(
        ui, "Start a new campaign?",
        fmt::format("The one at level {}, with a score of {}, will be given up. Its levels can still be practised.",
                    at.level, with_commas(at.score)),
        "Start afresh");
    asking_ = !answer;
    if (answer == true) {
        session.start_campaign_afresh();
    }
}

} // namespace lifebreak
