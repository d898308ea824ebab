#pragma once

#include "support/background_job.hpp"
#include "survey/identify.hpp"
#include "ui/explorer/editor.hpp"

namespace lifebreak {

/// The Identify action, and the card that answers it for as long as the selection stays.
class Identifier {
public:
    Identifier(Shell& shell, Session& session, const Editor& editor, Actions& actions);

    /// `area` is the world's view.
    void draw(Kit& ui, Box area);

private:
    void ask();
    void draw_details(Kit& ui, float width) const;
    void search(Grid cells, const Rule& rule, std::uint64_t generation, std::uint64_t question);
    void take_answer(std::uint64_t question);

    Shell& shell_;
    Session& session_;
    const Editor& editor_;
    std::optional<Rect> asked_about_;
    /// Counts the questions, so that a late answer is not taken for the present one's.
    std::uint64_t question_ = 0;
    /// The answer is empty during the search.
    std::string answer_;
    std::vector<std::pair<std::string, std::string>> details_;
    BackgroundJob<Identity> search_;
};

} // namespace lifebreak
