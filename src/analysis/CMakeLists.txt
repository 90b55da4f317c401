echoes_part(analysis USES echoes_content PRIVATE fmt::fmt)
echoes_embed_levels(echoes_analysis tests/levels "*.toml" analysis/bench/bench.hpp echoes::analysis::benchLevelFiles)
