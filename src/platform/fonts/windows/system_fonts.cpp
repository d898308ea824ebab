#include "platform/fonts/system_fonts.hpp"

#include "platform/windows/system.hpp"

#include <dwrite.h>
#include <wrl/client.h>

#include <vector>

namespace lifebreak {
namespace {

using Microsoft::WRL::ComPtr;

/// The regular font of each family, beginning with those that the desktop itself uses.
std::vector<ComPtr<IDWriteFont>> fonts_by_preference() {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> installed;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                   reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
        FAILED(factory->GetSystemFontCollection(installed.GetAddressOf(), FALSE))) {
        return {};
    }
    std::vector<ComPtr<IDWriteFont>> fonts;
    const auto add_family = [&](UINT32 index) {
        ComPtr<IDWriteFontFamily> family;
        ComPtr<IDWriteFont> font;
        if (SUCCEEDED(installed->GetFontFamily(index, family.GetAddressOf())) &&
            SUCCEEDED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
                                                   DWRITE_FONT_STYLE_NORMAL, font.GetAddressOf()))) {
            fonts.push_back(font);
        }
    };
    for (const wchar_t* name : {L"Segoe UI", L"Segoe UI Symbol", L"Microsoft YaHei UI", L"Yu Gothic UI",
                                L"Malgun Gothic", L"Nirmala UI", L"Leelawadee UI"}) {
        UINT32 index = 0;
        if (BOOL exists = FALSE; SUCCEEDED(installed->FindFamilyName(name, &index, &exists)) && exists != FALSE) {
            add_family(index);
        }
    }
    for (UINT32 index = 0; index < installed->GetFontFamilyCount(); ++index) {
        add_family(index);
    }
    return fonts;
}

bool has_table(IDWriteFontFace& face, UINT32 tag) {
    const void* table = nullptr;
    void* context = nullptr;
    UINT32 size = 0;
    BOOL exists = FALSE;
    if (FAILED(face.TryGetFontTable(tag, &table, &size, &context, &exists)) || exists == FALSE) {
        return false;
    }
    face.ReleaseFontTable(context);
    return true;
}

/// Empty unless it is a file on this machine, with plain outlines.
std::optional<SystemFont> file_of(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    UINT32 file_count = 1;
    const void* key = nullptr;
    UINT32 key_size = 0;
    UINT32 length = 0;
    if (FAILED(font.CreateFontFace(face.GetAddressOf())) ||
        !(has_table(*face.Get(), DWRITE_MAKE_OPENTYPE_TAG('g', 'l', 'y', 'f')) ||
          has_table(*face.Get(), DWRITE_MAKE_OPENTYPE_TAG('C', 'F', 'F', ' '))) ||
        FAILED(face->GetFiles(&file_count, file.GetAddressOf())) || FAILED(file->GetReferenceKey(&key, &key_size)) ||
        FAILED(file->GetLoader(loader.GetAddressOf())) ||
        FAILED(loader->QueryInterface(IID_PPV_ARGS(local.GetAddressOf()))) ||
        FAILED(local->GetFilePathLengthFromKey(key, key_size, &length))) {
        return std::nullopt;
    }
    std::wstring path(length, L'\0');
    local->GetFilePathFromKey(key, key_size, path.data(), length + 1);
    return SystemFont{path, static_cast<int>(face->GetIndex())};
}

} // namespace

std::optional<SystemFont> system_font_with(char32_t character) {
    static const std::vector<ComPtr<IDWriteFont>> fonts = fonts_by_preference();
    for (const ComPtr<IDWriteFont>& font : fonts) {
        if (BOOL has = FALSE; FAILED(font->HasCharacter(character, &has)) || has == FALSE) {
            continue;
        }
        if (std::optional<SystemFont> found = file_of(*font.Get())) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace lifebreak
