// A windowed program has no console. Started from one, it borrows that one so that commands can print.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>  // NOLINT(modernize-deprecated-headers): the linter has only Windows' C headers.
#include <windows.h>

namespace {

bool redirected(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

[[gnu::constructor]] void borrowConsole() {
  const bool input = redirected(STD_INPUT_HANDLE);
  const bool output = redirected(STD_OUTPUT_HANDLE);
  const bool errors = redirected(STD_ERROR_HANDLE);
  // Pictures go through pipes too, and text mode would change their bytes.
  if (input) _setmode(_fileno(stdin), _O_BINARY);
  if (output) _setmode(_fileno(stdout), _O_BINARY);
  if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) return;
  if (!input) freopen("CONIN$", "r", stdin);
  if (!output) freopen("CONOUT$", "w", stdout);
  if (!errors) freopen("CONOUT$", "w", stderr);
}

}  // namespace
