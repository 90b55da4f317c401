echoes_part(screens
  USES
    echoes_content
    echoes_gfx
    echoes_platform
    echoes_profile
    echoes_sound
  PRIVATE fmt::fmt)
