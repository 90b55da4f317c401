echoes_part(dev USES echoes_world PRIVATE fmt::fmt Threads::Threads)
