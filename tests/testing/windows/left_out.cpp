#include "testing/system.hpp"

#include "platform/windows/system.hpp"

namespace lifebreak {

std::vector<std::string> tests_for_other_systems() {
    std::vector<std::string> patterns{
        // They run Node.js or ffmpeg, of which Debian has no builds for Windows.
        "*OnNode*",
        "Recording.CancellingAtAnyMomentLeavesTheOldFile",
        "RenderCommand.*Video*",
        "RenderCommand.*Ffmpeg*",
        // Their bots are shell scripts. The suite ProgramBots stands in for them.
        "Bots/Misbehaviour.*/Program*",
        "Dismissal.EndsTheWaitForABotWithoutBlamingIt",
        "Protocol.AProgramPlaysByLinesOfJsonAndLogsToStandardError",
        // They make symbolic links, which needs a privilege.
        "BotInFolder.NoLinkLeadsOutsideIt",
        "SavedFile.KeepsLinksAndPrivacy",
        // They need Linux's ways to fill a disk.
        "Bench.SavesAndPrintsEachDespiteTheOthersFailure",
        "RenderCommand.AFullDiskLeavesNoFile",
        "Saving.AFullDiskIsARunError",
        // Windows always has a display.
        "WindowCommand.BadInputIsNamedBeforeTheMissingDisplay",
        // Their files have names that Windows forbids.
        "BotCommands.PrintANameALogAndAFaultAsText",
    };
    if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr) {
        // Wine accepts a job's limits and a low integrity level, but enforces neither.
        patterns.emplace_back("Confinement.StopsGrowingWritingAndStartingProcesses");
        // It passes on no Vulkan layers.
        patterns.emplace_back("Validation.ReportsAMistake");
    }
    return patterns;
}

} // namespace lifebreak
