echoes_part(dev USES echoes_world echoes_content PRIVATE fmt::fmt Threads::Threads)
