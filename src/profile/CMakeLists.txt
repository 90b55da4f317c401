echoes_part(profile USES echoes_world echoes_content PRIVATE fmt::fmt tomlplusplus::tomlplusplus)
