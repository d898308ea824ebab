#include "rules/notation.hpp"
#include "support/text.hpp"
#include "ui/explorer/editor.hpp"
#include "ui/screen/native_window.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// X11 hands the clipboard over in one message, of at most 16 MiB.
constexpr std::size_t max_clipboard_bytes = 15'000'000;

std::string clipboard_text(const Simulation& world, Rect region) {
    std::string text = has_area_over(region.size(), max_grid_area) ? "" : to_rle(world.read(region), world.rule());
    if (text.empty() || text.size() > max_clipboard_bytes) {
        throw InputError("the selection is too large for the clipboard; save the world to a file instead");
    }
    return text;
}

} // namespace

void Editor::add_tool_actions(Actions& actions) {
    const auto add_tool = [&](Tool tool, std::string_view name, std::string_view keys, Icon icon,
                              std::string_view tip) {
        actions.add({"Tools", name, keys, icon, tip, [this, tool] {
                         tool_ = tool;
                         held_.reset();
                     }});
    };
    add_tool(Tool::move, "Move", "H", icons::move, "Drag the world. The right button does that with any tool.");
    add_tool(Tool::draw, "Draw", "D", icons::draw, "While paused, a stroke that starts on a live cell erases.");
    add_tool(Tool::erase, "Erase", "E", icons::erase, "");
    add_tool(Tool::select, "Select", "S", icons::select, "Drag a rectangle to copy, turn, fill or clear.");
    actions.add({"Tools", "Cancel", "Esc", icons::close, "Put the pattern down, or drop the selection.",
                 [this] { held_ ? held_.reset() : selection_.reset(); }});
    actions.add({"Edit", "Undo", "Ctrl+Z", icons::undo, "", [this] { session_.undo(); },
                 [this] { return !session_.undo_name().empty() || session_.status().busy; }, true});
    const auto redo = [this] { session_.redo(); };
    const auto redoable = [this] { return !session_.redo_name().empty(); };
    actions.add({"Edit", "Redo", "Ctrl+Y", icons::redo, "", redo, redoable, true});
    actions.add({"", "Redo", "Ctrl+Shift+Z", icons::redo, "", redo, redoable, true});
}

void Editor::add_selection_actions(Actions& actions) {
    const auto selected = [this] { return selection_.has_value(); };
    actions.add({"Edit", "Select all", "Ctrl+A", icons::select, "", [this] { select_all(); }});
    actions.add({"Edit", "Cut", "Ctrl+X", icons::cut, "", [this] { copy(true); }, selected});
    actions.add({"Edit", "Copy", "Ctrl+C", icons::copy, "As RLE, which Golly and the forums read",
                 [this] { copy(false); }, selected});
    actions.add(
        {"Edit", "Paste", "Ctrl+V", icons::paste, "RLE, or any other pattern text", [this] { paste_clipboard(); }});
    const auto add_turn = [&](Turn way, std::string_view name, std::string_view keys, Icon icon) {
        actions.add({"Edit", name, keys, icon, "", [this, way] { turn(way); }, [this] { return held_ || selection_; }});
    };
    add_turn(Turn::anticlockwise, "Rotate left", "<", icons::rotate_back);
    add_turn(Turn::clockwise, "Rotate right", ">", icons::rotate);
    add_turn(Turn::left_right, "Flip left to right", "X", icons::flip_across);
    add_turn(Turn::top_bottom, "Flip top to bottom", "Y", icons::flip_over);
    actions.add({"Edit", "Clear the selection", "Delete", icons::trash, "",
                 [this] { session_.change(fill(selection_, Soup::empty())); }, selected});
    actions.add({"Edit", "Random fill", "N", icons::dice,
                 "Fills the selection, or starts the whole world again. The seed then goes up by one.", [this] {
                     session_.change(fill(selection_, {choices_.density_percent / 100.0, choices_.seed++}));
                 }});
    actions.add(
        {"Edit", "Clear the world", "Ctrl+N", icons::trash, "", [this] { session_.change(fill({}, Soup::empty())); }});
    actions.add({"View", "Fit the selection", "Shift+F", icons::fit, "", [this] { view_.fit(*selection_); }, selected});
}

void Editor::select_all() {
    if (!session_.status().space.is_unbounded()) {
        selection_ = session_.status().space.extent();
        return;
    }
    // A key that follows at once must find the selection, so the last census serves if it is current.
    if (const WorldStatus& status = session_.status();
        status.counted && !status.busy && !status.running && !status.census.bounds.empty()) {
        selection_ = status.census.bounds;
        return;
    }
    const auto box = std::make_shared<Rect>();
    session_.inspect([box](const Simulation& world) { *box = world.headcount().bounds; },
                     [this, box] {
                         if (box->empty()) {
                             throw InputError("there are no live cells to select");
                         }
                         selection_ = *box;
                     });
}

void Editor::copy(bool cut) {
    const auto text = std::make_shared<std::string>();
    const auto to_clipboard = [this, text, cut, size = selection_->size()] {
        shell_.window().set_clipboard(*text);
        shell_.notify(fmt::format("{} {} cells", cut ? "Cut" : "Copied", to_string(size)));
    };
    const auto take_text = [text, region = *selection_](const Simulation& world) {
        *text = clipboard_text(world, selected_part(world, region));
    };
    if (!cut) {
        session_.inspect(take_text, to_clipboard);
        return;
    }
    Change change = fill(selection_, Soup::empty());
    change.name = "cut";
    change.apply = [take_text, clear = change.apply](Simulation& world) {
        take_text(world);
        clear(world);
    };
    session_.change(std::move(change), to_clipboard);
}

void Editor::paste_clipboard() {
    // This waits its turn among the runner's jobs, so that a copy that is still under way gets to the clipboard first.
    session_.inspect([](const Simulation&) {},
                     [this] {
                         const std::string text = shell_.window().clipboard();
                         if (text.empty()) {
                             throw InputError("the clipboard holds no text");
                         }
                         hold(parse_pattern_for(session_.status().rule, text, "the clipboard"), "the clipboard", false);
                     });
}

void Editor::turn(Turn turn) {
    if (held_) {
        held_->sketch = CellSketch{std::make_shared<const Grid>(turned(*held_->sketch.cells(), turn))};
    } else {
        session_.change(turn_region(*selection_, turn, session_.status().space));
        selection_ = turned(*selection_, turn);
    }
}

} // namespace lifebreak
