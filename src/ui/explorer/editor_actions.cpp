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
    add_tool(Tool::select, "Select", "S", icons::select,
             "Drag a rectangle to copy, turn, fill or clear. Drag inside it to move it.");
    add_tool(Tool::line, "Line", "Shift+L", icons::line, "Drag from one end to the other.");
    add_tool(Tool::rectangle, "Rectangle", "Shift+R", icons::rectangle, "Drag from corner to corner.");
    add_tool(Tool::fill, "Flood fill", "B", icons::bucket,
             "Fills cells of one state, as far as the selection or the view goes.");
    add_tool(Tool::pick, "Pick a state", "P", icons::pipette, "Click a cell to draw with its state.");
    actions.add({"Tools", "Cancel", "Esc", icons::close, "Put the pattern down, or drop the selection.",
                 [this] { held_ ? held_.reset() : drop_selection(); }});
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
                 [this] { with_selection([this](Rect region) { session_.change(fill(region, Soup::empty())); }); },
                 selected});
    actions.add({"Edit", "Shrink the selection", "Shift+S", icons::fit, "To the box round its live cells",
                 [this] { shrink(); }, selected});
    actions.add({"Edit", "Advance the selection", "Ctrl+Space", icons::step,
                 "Steps these cells alone, while the rest wait", [this] { advance(); }, selected, true});
    actions.add({"Edit", "Random fill", "N", icons::dice,
                 "Fills the selection, or starts the whole world again. The seed then goes up by one.", [this] {
                     session_.change(fill(selection_, {choices_.density, choices_.seed++}));
                 }});
    actions.add(
        {"Edit", "Clear the world", "Ctrl+N", icons::trash, "", [this] { session_.change(fill({}, Soup::empty())); }});
    actions.add({"View", "Fit the selection", "Shift+F", icons::fit, "", [this] { view_.fit(*selection_); }, selected});
}

void Editor::copy(bool cut) {
    with_selection([this, cut](Rect region) {
        const auto taken = std::make_shared<std::pair<std::string, Size>>();
        const auto to_clipboard = [this, taken, cut] {
            shell_.window().set_clipboard(taken->first);
            shell_.notify(fmt::format("{} {} cells", cut ? "Cut" : "Copied", to_string(taken->second)));
        };
        const auto take_text = [taken, region](const Simulation& world) {
            const Rect live = live_part(world, region);
            if (live.empty()) {
                throw InputError("the selection holds no live cells");
            }
            *taken = {clipboard_text(world, live), live.size()};
        };
        if (!cut) {
            session_.inspect(take_text, to_clipboard);
            return;
        }
        Change change = fill(region, Soup::empty());
        change.name = "cut";
        change.apply = [take_text, clear = change.apply](Simulation& world) {
            take_text(world);
            clear(world);
        };
        session_.change(std::move(change), to_clipboard);
    });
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

} // namespace lifebreak
