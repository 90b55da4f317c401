echoes_part(content USES echoes_world PRIVATE fmt::fmt tomlplusplus::tomlplusplus ZLIB::ZLIB)
echoes_embed_levels(echoes_content levels "*/*.toml" content/level/campaign.hpp echoes::content::campaignFiles)
