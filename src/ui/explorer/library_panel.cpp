#include "patterns/library.hpp"
#include "rules/named_rules.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"
#include "ui/explorer/stamps.hpp"
#include "ui/explorer/workbench.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <cctype>
#include <map>

namespace lifebreak {
namespace {

/// "still-lifes" becomes "Still lifes".
std::string group_title(std::string group) {
    std::ranges::replace(group, '-', ' ');
    group[0] = static_cast<char>(std::toupper(group[0]));
    return group;
}

/// What people reach for most comes first.
std::vector<LibraryPattern> patterns_by_appeal() {
    constexpr auto first_groups = std::to_array<std::string_view>({"spaceships", "guns", "oscillators", "methuselahs"});
    std::vector<LibraryPattern> patterns{library_patterns().begin(), library_patterns().end()};
    std::ranges::stable_sort(patterns, {},
                             [&](const LibraryPattern& one) { return std::ranges::find(first_groups, one.group); });
    return patterns;
}

/// A pattern's file, read for its row in the list.
struct Thumbnail {
    explicit Thumbnail(const std::string& file) {
        try {
            Pattern pattern = load_pattern(file);
            detail = to_string(pattern.cells.size());
            sketch = CellSketch{std::make_shared<const Grid>(std::move(pattern.cells))};
            rule = pattern.find_rule();
            detail += fmt::format("  ·  {}", printable(name_of(rule).value_or(to_string(rule))));
        } catch (const Error& error) {
            detail = error.what();
        }
    }

    void draw(const Kit& ui, const Box& box, const Settings& settings) {
        const Size size = sketch.cells()->size();
        const Lattice lattice = settings.lattice_for(rule);
        const auto seen = size_seen<ImVec2>(lattice, size);
        const float fitting = std::min((box.GetWidth() - ui.px(4)) / std::max({seen.x, seen.y, 1.0F}), ui.px(6));
        const float zoom = fitting > 1 ? ImFloor(fitting) : fitting;
        const std::vector<Rgb> states = state_colours(rule, themes().front().colours);
        std::vector<ImU32> colours(states.size(), palette::accent);
        if (states.size() > 2) {
            std::ranges::transform(states, colours.begin(), [](Rgb colour) { return packed_colour(colour); });
        }
        ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, packed_colour(states[0]), ui.px(5));
        sketch.draw(lattice, Quad::centred_in(box, lattice, size, zoom).corners[0], zoom, colours);
    }

    CellSketch sketch{std::make_shared<const Grid>()};
    Rule rule;
    std::string detail;
};

class LibraryPanel final : public Panel {
public:
    void draw(Kit& ui, const Workbench& bench) override {
        ui.field("Search", search_, {.hint = "Search the library"});
        ui.note("Click one, then stamp it on the world.");
        const std::string wanted = lower_case(trimmed(search_));
        ui.scrolling("Library", 0, [&] {
            const bool any_stamp = draw_stamps(ui, bench, wanted);
            std::string_view group;
            for (const LibraryPattern& pattern : patterns_) {
                const std::string words = fmt::format("{}\n{}\n{}\n{}\n{}", pattern.name, pattern.title,
                                                      group_title(pattern.group), pattern.rule, pattern.discoverer);
                if (lower_case(words).find(wanted) == std::string::npos) {
                    continue;
                }
                if (std::exchange(group, pattern.group) != pattern.group) {
                    ui.heading(group_title(pattern.group));
                    ui.gap(2);
                }
                const std::string tip =
                    pattern.description + (pattern.discoverer.empty() ? "" : "\n" + pattern.discoverer);
                if (draw_entry(ui, bench, pattern.title, pattern.file(), tip) &&
                    ui.button("Open " + pattern.title, {.icon = icons::open,
                                                        .tip = "In a world of its own, with its rule",
                                                        .emphasis = Emphasis::quiet,
                                                        .icon_only = true})) {
                    bench.files.open({.file = pattern.file()});
                }
            }
            if (group.empty() && !any_stamp) {
                ui.note("No pattern matches.");
            }
        });
    }

private:
    /// Returns whether any has the wanted text in its name.
    bool draw_stamps(Kit& ui, const Workbench& bench, const std::string& wanted) {
        // The user may add files by hand, and so may another window.
        if (!since_listing_ || since_listing_->seconds() > 1) {
            stamps_ = stamp_files();
            since_listing_.emplace();
        }
        if (wanted.empty()) {
            ui.heading("Your stamps");
            ui.gap(2);
            draw_stamp_maker(ui, bench);
        }
        bool any = false;
        ImGui::PushID("Stamps");
        for (const std::filesystem::path& file : stamps_) {
            const std::string name = printable(file.stem().string());
            if (lower_case(name).find(wanted) == std::string::npos) {
                continue;
            }
            any = true;
            if (draw_entry(ui, bench, name, file.string(), printable(file.string())) &&
                ui.button("Remove " + name, {.icon = icons::trash, .emphasis = Emphasis::quiet, .icon_only = true})) {
                bench.shell.attempt([&] { bench.shell.notify("Moved to " + remove_stamp(file).string()); });
                since_listing_.reset();
            }
        }
        ImGui::PopID();
        return any;
    }

    void draw_stamp_maker(Kit& ui, const Workbench& bench) {
        const std::optional<Rect> selection = bench.editor.selection();
        if (!selection) {
            ui.note("Select some cells to keep them here.");
            return;
        }
        const bool entered = ui.field("Stamp name", stamp_name_,
                                      {.hint = "A name for the selection", .width = Kit::share(1) - ui.px(86)})
                                 .entered;
        ImGui::SameLine();
        if (!ui.button("Keep", {.icon = icons::stamp, .width = full_width}) && !entered) {
            return;
        }
        const auto file = std::make_shared<std::filesystem::path>();
        bench.session.inspect(
            [file, selection, name = std::string{trimmed(stamp_name_)}](const Simulation& world) {
                const Rect live = live_part(world, *selection);
                if (live.empty()) {
                    throw InputError("the selection holds no live cells");
                }
                *file = save_stamp(name, selected_cells(world, live), world.rule());
            },
            [this, file] {
                stamp_name_.clear();
                since_listing_.reset();
                thumbnails_.erase(file->string());
            });
    }

    /// Returns whether the row is in sight, and then leaves room beside it for a button.
    bool draw_entry(Kit& ui, const Workbench& bench, const std::string& title, const std::string& file,
                    std::string_view tip) {
        if (ui.hot_spot(title, {Kit::share(1) - ui.px(38), ui.px(48)})) {
            bench.shell.attempt([&] { bench.editor.hold(load_pattern(file), title, true); });
        }
        if (!ImGui::IsItemVisible()) {
            return false;
        }
        const Box row = last_item();
        const bool held = bench.editor.held_name() == title;
        if (held || ImGui::IsItemHovered()) {
            ImGui::GetWindowDrawList()->AddRectFilled(
                row.Min, row.Max, held ? palette::with_alpha(palette::accent, 0.16F) : palette::control, ui.px(6));
        }
        Thumbnail& thumbnail = thumbnails_.try_emplace(file, file).first->second;
        Box box = inset(row, ui.px(3));
        thumbnail.draw(ui, cut_left(box, box.GetHeight()), bench.shell.settings());
        cut_left(box, ui.px(10));
        ui.write(cut_top(box, ui.px(22)), title, Font::body, palette::text, {0, 1});
        ui.write(box, thumbnail.detail, Font::small, palette::muted, {0, 0.2F});
        ui.tip(tip, {}, title);
        ImGui::SameLine();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(9));
        return true;
    }

    std::vector<LibraryPattern> patterns_ = patterns_by_appeal();
    std::vector<std::filesystem::path> stamps_;
    std::optional<Stopwatch> since_listing_;
    std::string search_;
    std::string stamp_name_;
    /// By file.
    std::map<std::string, Thumbnail> thumbnails_;
};

} // namespace

std::unique_ptr<Panel> make_library_panel() {
    return std::make_unique<LibraryPanel>();
}

} // namespace lifebreak
