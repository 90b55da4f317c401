#pragma once

#include "content/language/po_file.hpp"
#include "storage/transfer/pack_zip.hpp"

/// The .po files of a pack that is on its way in or out.
namespace echoes::storage {

[[nodiscard]] bool isPoName(std::string_view name);

/// A line with no context serves wherever its English is. Nothing if no file has the text.
[[nodiscard]] std::optional<std::string> findInPack(std::span<const content::PoFile> files,
                                                    std::string_view context, std::string_view english);
/// Those for the language of this tag.
[[nodiscard]] std::vector<content::PoFile> translationsIn(const PackFiles& pack, std::string_view tag);
/// Why no player would see one of these files, or some of its lines. Their names are from the pack's folder.
[[nodiscard]] std::vector<std::string> warningsOfTranslations(std::span<const NamedFile> files);

}  // namespace echoes::storage
