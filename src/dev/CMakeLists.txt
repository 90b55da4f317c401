echoes_part(dev USES echoes_world echoes_content PRIVATE fmt::fmt Threads::Threads)
echoes_embed_levels(echoes_dev tests/levels "*.toml" dev/bench/rigs.hpp echoes::dev::rigFiles)
