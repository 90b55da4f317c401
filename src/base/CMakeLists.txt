echoes_part(base USES Threads::Threads)
