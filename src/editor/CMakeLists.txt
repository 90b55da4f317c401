echoes_part(editor
  USES
    echoes_dev
    echoes_screens
  PRIVATE fmt::fmt tomlplusplus::tomlplusplus Threads::Threads)
