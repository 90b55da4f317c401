#include "platform/page/clipboard.hpp"

#include "base/translation.hpp"
#include "platform/page/bridge.hpp"
#include "platform/page/bytes.hpp"

namespace echoes::platform::page {

std::string clipboard() { return call("clipboard"); }

void setClipboard(std::string_view text) {
  exchange("setClipboard", std::vector<std::string_view>{text, tr("Copy this"), tr("Copy"), tr("Close")});
}

void askForClipboard() {
  exchange("askForClipboard",
           std::vector<std::string_view>{tr("Paste it here"), tr("Use this"), tr("Cancel")});
}

void glanceAtClipboard() { call("glanceAtClipboard"); }

}  // namespace echoes::platform::page
