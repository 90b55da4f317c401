echoes_part(content USES echoes_world PRIVATE fmt::fmt tomlplusplus::tomlplusplus)
