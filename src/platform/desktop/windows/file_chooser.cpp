#include "platform/desktop/file_chooser.hpp"

#include "platform/windows/system.hpp"

#include <shobjidl.h>
#include <wrl/client.h>

#include <algorithm>
#include <span>

namespace lifebreak::platform {
namespace {

namespace fs = std::filesystem;
using Microsoft::WRL::ComPtr;

void start_in(IFileDialog& dialog, const fs::path& folder) {
    std::error_code unknown;
    // The shell understands neither a relative path nor a forward slash.
    const fs::path whole = fs::absolute(folder, unknown).make_preferred();
    if (ComPtr<IShellItem> item; !folder.empty() && SUCCEEDED(SHCreateItemFromParsingName(
                                                        whole.c_str(), nullptr, IID_PPV_ARGS(item.GetAddressOf())))) {
        dialog.SetFolder(item.Get());
    }
}

void offer_to_save(IFileDialog& dialog, const FileRequest& request) {
    std::vector<std::pair<std::wstring, std::wstring>> texts;
    for (const FileKind& kind : request.saved_kinds) {
        texts.emplace_back(to_wide(kind.extension + "  " + kind.description), L"*" + to_wide(kind.extension));
    }
    std::vector<COMDLG_FILTERSPEC> filters(texts.size());
    std::ranges::transform(texts, filters.begin(), [](const auto& text) {
        return COMDLG_FILTERSPEC{text.first.c_str(), text.second.c_str()};
    });
    dialog.SetFileTypes(static_cast<UINT>(filters.size()), filters.data());

    const std::string name = request.suggestion.filename().string();
    const auto kinds = std::span{request.saved_kinds};
    const auto found =
        std::ranges::find_if(kinds, [&](const FileKind& kind) { return name.ends_with(kind.extension); });
    const auto chosen = found == kinds.end() ? kinds.begin() : found;
    dialog.SetFileTypeIndex(static_cast<UINT>(chosen - kinds.begin() + 1));
    // With a default, a name that is typed without an extension gets that of the kind that is then chosen.
    dialog.SetDefaultExtension(to_wide(chosen->extension.substr(1)).c_str());
    dialog.SetFileName(to_wide(name).c_str());
}

std::optional<fs::path> choose_file(const FileRequest& request) {
    [[maybe_unused]] static const HRESULT started = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    const bool saving = !request.saved_kinds.empty();
    ComPtr<IFileDialog> dialog;
    if (const HRESULT made = CoCreateInstance(saving ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                                              CLSCTX_INPROC_SERVER, IID_PPV_ARGS(dialog.GetAddressOf()));
        FAILED(made)) {
        throw std::system_error(made, std::system_category(), "cannot show the file dialog");
    }
    dialog->SetOptions(FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST |
                       (saving ? FOS_OVERWRITEPROMPT | FOS_NOREADONLYRETURN : FOS_FILEMUSTEXIST));
    dialog->SetTitle(to_wide(request.title).c_str());
    start_in(*dialog.Get(), request.suggestion.parent_path());
    if (saving) {
        offer_to_save(*dialog.Get(), request);
    }

    ComPtr<IShellItem> item;
    wchar_t* text = nullptr;
    if (FAILED(dialog->Show(GetActiveWindow())) || FAILED(dialog->GetResult(item.GetAddressOf())) ||
        FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &text))) {
        return std::nullopt;
    }
    const fs::path chosen = text;
    CoTaskMemFree(text);
    return chosen;
}

} // namespace

FileChooser system_file_chooser() {
    return choose_file;
}

} // namespace lifebreak::platform
