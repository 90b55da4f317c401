echoes_part(content USES echoes_world echoes_attempt PRIVATE fmt::fmt tomlplusplus::tomlplusplus ZLIB::ZLIB)
echoes_embed_levels(echoes_content levels "act-*/*.toml" content/campaign.hpp echoes::content::campaignFiles)
